include: ../_crate.yaml
description: A close wall attracts the box, and a corner ray finds a post that the center ray misses.
tags: [spring_raycast, wall]
duration: 4

bodies:
  wall: {type: static, box: [0.2, 3, 6], position: [-0.4, 1.5, -4]}   # 5 cm from the box's left face.
  post: {type: static, box: [0.2, 3, 0.2], position: [0.25, 1.5, -4.1]}   # In the way of its right edge.

players:
  ann:
    carry: {model: spring_raycast}
    script:
      - {grab: crate}
      - {at: 1.5, hold_distance: 4.1, over: 1.5}   # Slowly: a fast box always casts its corner rays.

limits: {peak_penetration: 0.001}
expect:
  - {id: attracted, body: crate, inside: {min: [-0.051, 1.49, -4], max: [-0.049, 1.51, -1]}, during: [1, end]}
  - {id: stops_at_post, body: crate, inside: {min: [-1, 1, -3.751], max: [1, 2, -3.749]}, turned: {max: 0.01}}
