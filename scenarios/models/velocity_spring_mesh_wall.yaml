# A triangle has no thickness: once the crate's center is past it, the solver pushes the crate out on the far side.
include: ../_crate.yaml
description: CCD and the gate do not keep a small crate from being pushed through a wall of triangles.
tags: [control, velocity_spring, wall, shapes]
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
      - {at: 0.5, hold_distance: 4.5, over: 0.3}

expect:
  - {id: ends_behind, body: crate, hold_point_distance: {max: 0.01}}
expect_failure:
  - {check: tunneling, body: crate, other: wall}
allow_failure:                   # On its way through.
  - {check: penetration, body: crate, other: wall}
