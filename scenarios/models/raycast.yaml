include: ../_crate.yaml
description: A ray puts the crate exactly at the hold point, or flush with the wall that is in the way.
tags: [raycast, wall]
duration: 4

bodies:
  wall: {type: static, box: [8, 4, 0.2], position: [0, 2, -3.1]}   # Its face is at Z = -3.

players:
  ann:
    carry: {model: raycast}
    script:
      - {grab: crate}
      - {at: 0.5, walk_to: [0, -2]}
      - {look: {yaw: 30}, over: 0.5}
      - {at: 3, drop: true}

limits: {peak_penetration: 0.001, during: [0, 3]}
expect:
  - {id: exact, body: crate, hold_point_distance: {max: 0.00001}, during: [0.1, 1.3]}
  - {id: flush, body: crate, inside: {min: [-1, 1.499, -2.751], max: [1, 1.501, -2.749]}, during: [1.4, 3]}
  - {id: falls_when_dropped, body: crate, bottom: {max: 0.005}}
