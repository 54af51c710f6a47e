# Sliding along one wall and then along the next would carry her out of the corner and back, tick after tick.
include: ../_floor.yaml
description: A player who runs into a 130° corner comes to a dead stop in it.
tags: [walking, wall]
duration: 3

bodies:
  left:  {type: static, box: [4, 3, 0.1], position: [-1.813, 1.5, -1.155], rotation: [0, 25, 0]}
  right: {type: static, box: [4, 3, 0.1], position: [1.813, 1.5, -1.155], rotation: [0, -25, 0]}

players:
  ann: {position: [0.5, 0, 0], script: [{walk: [0, -5], for: 3}]}

expect:
  # The walls' middles meet at Z = -2, and she stops (0.35 + 0.05) / cos 25° = 0.441 m short of that.
  - {id: still, player: ann, inside: {min: [-0.001, 0, -1.56], max: [0.001, 0.001, -1.558]}, during: [1, end]}
