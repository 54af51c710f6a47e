include: ../_floor.yaml
description: A player walks up and down a 40° ramp without leaving it; another gets nowhere on one of 50°.
tags: [walking]
duration: 5

# Each ramp is a wedge that comes out of the floor at Z = -1.
bodies:
  gentle:
    type: static
    hull: [[-1, 0, 0], [1, 0, 0], [-1, 0, -4], [1, 0, -4], [-1, 3.356, -4], [1, 3.356, -4]]
    position: [-2, 0, -1]
  steep:
    type: static
    hull: [[-1, 0, 0], [1, 0, 0], [-1, 0, -4], [1, 0, -4], [-1, 4.767, -4], [1, 4.767, -4]]
    position: [2, 0, -1]

players:
  ann: {position: [-2, 0, 0], script: [{walk_to: [-2, -3]}, {at: 2.5, walk_to: [-2, 0]}]}
  bob: {position: [2, 0, 0], script: [{walk: [0, -1.5], for: 5}]}

expect:
  # 2 m x tan 40° = 1.678 m, and the round foot stands 0.35 x (1 / cos 40° - 1) = 0.107 m higher.
  - {id: climbs, player: ann, height: {near: 1.785, within: 0.002}, during: [2.1, 2.5]}
  - {id: keeps_footing, player: ann, grounded: true, always: true}
  - {id: too_steep, player: bob, height: {max: 0.01}, always: true}
  - {id: tries, player: bob, touching: steep}
