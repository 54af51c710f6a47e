include: ../_floor.yaml
description: With eight substeps, a 30 m/s pellet without CCD is stopped by a 10 cm wall.
tags: [substeps, wall]
duration: 1
world: {substeps: 8}             # 6 cm a step, instead of 50.

bodies:
  wall: {type: static, box: [4, 3, 0.1], position: [0, 1.5, -2.25]}
  pellet: {sphere: 0.1, position: [0, 1.5, 0], velocity: [0, 0, -30]}

expect:
  - {id: stopped, body: pellet, inside: {min: [-1, 0, -2.2], max: [1, 2, 0]}, always: true}
