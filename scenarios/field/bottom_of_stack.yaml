include: ../_floor.yaml
description: The bottom box of a stack is pulled out by a force spring. The others tumble, and none is launched.
tags: [field, stack, force_spring]
duration: 4
world: {jiggle: false}

bodies:
  bottom: {box: [0.5, 0.5, 0.5], mass: 5, position: [0, 0.25, -2.5], ccd: true, carryable: true}

piles:
  above: {count: 3, arrangement: stack, box: [0.5, 0.5, 0.5], mass: 5, position: [0, 0.5, -2.5]}

players:
  ann:
    carry: {model: force_spring}
    script:
      - {at: 0.7, grab: bottom}

expect:
  - {id: in_hand, body: bottom, hold_point_distance: {max: 0.1}}
  # The top box starts with its center 1.75 m up.
  - {id: not_launched, body: above, height: {max: 2.5}, always: true}
  - {id: tumbles, body: above_02, touching: floor}
trace: {every: 10}
