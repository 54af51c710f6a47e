include: ../_floor.yaml
description: With CCD, a thin wall stops a fast mallet that is a compound.
tags: [field, shapes, wall]
duration: 1.5

bodies:
  wall: {type: static, box: [6, 4, 0.05], position: [0, 2, -2.5]}
  mallet:
    compound:
      - {box: [0.2, 0.2, 0.2], position: [-0.1, 0, 0]}
      - {box: [0.2, 0.2, 0.2], position: [0.1, 0, 0]}
    position: [0, 1.5, -0.25]
    velocity: [0, 0, -30]
    ccd: true

expect:
  - {id: stopped, body: mallet, inside: {min: [-3, 0, -2.5], max: [3, 3, 3]}, always: true}
  - {id: hits, body: mallet, touching: wall, eventually: true}
