include: ../_floor.yaml
description: The lowest box of a sleeping stack is removed, and the rest fall.
tags: [field, stack]
duration: 3

piles:
  boxes: {count: 4, arrangement: stack, box: [0.5, 0.5, 0.5], mass: 5}

timeline:
  - {at: 1.5, remove: boxes_00}

expect:
  - {id: asleep, body: boxes, asleep: true, at: 1.5}
  - {id: fall, body: boxes_03, height: {near: 1.25, within: 0.005}}
trace: {every: 10}
