include: bottom_of_stack.yaml
description: Guarded, the bottom box of a stack is picked up. The others ride along on it, and none is launched.
tags: [field, stack, guarded]

players:
  ann: {carry: {model: guarded}}

expect:
  - {id: in_hand, body: bottom, hold_point_distance: {max: 0.001}}
  # The top box starts with its center 1.5 m above that of the bottom one.
  - {id: not_launched, body: above, height: {max: 3.002}, always: true}
  - {id: rides_along, body: above, relative_to: bottom, displacement: {max: 0.002}, always: true}
