include: ../_floor.yaml
description: Two columns of boxes stand and fall asleep; a kick to the top of one leaves the other standing.
tags: [pile, stack]
duration: 3.5

piles:
  boxes: {count: 8, arrangement: stack, columns: [2, 1], gap: 0.5, box: [0.5, 0.5, 0.5], mass: 5}

timeline:
  - {at: 1.5, impulse: boxes_06, linear: [0, 0, 15]}

expect:
  - {id: stands, body: boxes, displacement: {max: 0.01}, asleep: true, at: 1.5}
  - {id: knocked_off, body: boxes_06, touching: floor}
  - {id: other_column, body: boxes_07, height: {near: 1.75, within: 0.005}, asleep: true}
trace: {every: 10}
