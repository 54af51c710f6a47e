include: _frozen_stack.yaml
description: A player and a heavy ball run into a frozen stack, and nothing gives.
tags: [freeze]
duration: 3

bodies:
  ball: {sphere: 0.3, mass: 100, position: [-2, 1.5, 0], velocity: [5, 2, 0]}

timeline:
  - {at: 0.7, spawn: ball}

players:
  ann: {position: [0, 0, 1.5], script: [{at: 0.7, walk: [0, -2], for: 2}]}

expect:
  - {id: hit, body: ball, touching: top, eventually: true}
  - {id: walked_into, player: ann, touching: middle}
  - {id: unmoved, body: top, frozen: true, displacement: {max: 0}, during: [0.7, end]}
  - {event: unfrozen, count: 0}
