include: ../_crate.yaml
description: With CCD, a small crate that lunges at a wall of triangles stays in front of it.
tags: [velocity_spring, wall, shapes]
duration: 2

bodies:
  wall:
    type: static
    mesh:
      vertices: [[-4, 0, -2.5], [4, 0, -2.5], [4, 4, -2.5], [-4, 4, -2.5]]
      triangles: [[0, 1, 2], [0, 2, 3]]
  crate: {box: [0.2, 0.2, 0.2], mass: 5, position: [0, 1.5, -1.5], rotation: [20, 30, 10]}

players:
  ann:
    carry: {model: velocity_spring, max_hold_distance: 10}
    script:
      - {grab: crate}
      - {at: 0.5, hold_distance: 4.5, over: 0.15}

expect:
  - {id: pinned, body: crate, touching: wall, hold_point_distance: {min: 2}, during: [1, end]}
