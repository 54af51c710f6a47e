# controls/teleport_through_wall.yaml shows the other flaw of this model.
include: ../_crate.yaml
description: Teleported into a wall and dropped there, a crate is pushed out of it.
tags: [control, teleport, wall]
duration: 3

bodies:
  wall: {type: static, box: [8, 4, 1], position: [0, 2, -3]}   # Its face is at Z = -2.5.

players:
  ann:
    carry: {model: teleport}
    script:
      - {grab: crate}
      - {at: 0.2, walk_to: [0, -1.1]}
      - {at: 1.5, drop: true}

expect:
  - {id: exact, body: crate, hold_point_distance: {max: 0.00001}, during: [0.1, 1.5]}
  - {id: pushed_out, body: crate, inside: {min: [-1, 0, -2.251], max: [1, 2, 0]}, at: 1.8}
expect_failure:
  - {check: penetration, body: crate, other: wall}
