include: bottom_of_stack.yaml
description: Guarded, the bottom box of a stack is pulled out. It drags nothing along, so the others drop into its place.
tags: [field, stack, guarded]

players:
  ann: {carry: {model: guarded}}

expect:
  - {id: in_hand, body: bottom, hold_point_distance: {max: 0.001}}
  # The top box starts with its center 1.75 m up.
  - {id: not_launched, body: above, height: {max: 1.8}, always: true}
  - {id: drops, body: above_02, height: {near: 1.25, within: 0.002}}
