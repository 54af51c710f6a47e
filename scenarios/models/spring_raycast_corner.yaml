include: ../_crate.yaml
description: Face rays hold a box flush and still in a corner, and let it go when the hold point pulls away.
tags: [spring_raycast, wall]
duration: 5

bodies:
  back: {type: static, box: [4, 3, 0.2], position: [0, 1.5, -3.1]}    # Its face is at Z = -3.
  side: {type: static, box: [0.2, 3, 4], position: [1.6, 1.5, -1.2]}  # Its face is at X = 1.5.

players:
  ann:
    carry: {model: spring_raycast}
    script:
      - {grab: crate}
      - {at: 0.5, hold_distance: 4, over: 0.5}
      - {look: {yaw: -30}, over: 0.5}
      - {at: 3.5, hold_distance: 1.5, over: 0.3}

limits: {peak_penetration: 0.001}
expect:
  - {id: in_the_corner, body: crate, inside: {min: [1.249, 1.49, -2.751], max: [1.251, 1.51, -2.749]}, during: [2, 3.5]}
  - {id: leaves, body: crate, hold_point_distance: {max: 0.001}}
