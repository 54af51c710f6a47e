include: ../_crate.yaml
description: The hold point is pushed out to 8 m behind a wall. The crate stays in front, and is dropped there.
tags: [field, wall, velocity_spring]
duration: 5

bodies:
  wall: {type: static, box: [8, 4, 0.05], position: [0, 2, -2.5]}
  crate: {mass: 5, position: [0, 1.5, -1.5], rotation: [20, 30, 10]}

players:
  ann:
    carry: {model: velocity_spring}
    script:
      - {grab: crate}
      - {at: 0.3, hold_distance: 11, over: 3}

expect_warning: not above twice the hold distance   # Outgrowing the limit is the point.
expect:
  - {id: in_front, body: crate, inside: {min: [-2, 0, -2.5], max: [2, 3, 0]}, always: true}
  - {id: pressed, body: crate, touching: wall, hold_point_distance: {min: 5}, at: 2.5}
  - {id: let_go, event: dropped, reason: too_far, count: 1}
