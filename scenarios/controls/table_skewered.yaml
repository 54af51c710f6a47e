description: A toy table hangs in a mesh floor, top above and legs below, though no part of it overlaps the mesh.
tags: [control, penetration, mesh]
duration: 1

bodies:
  floor: {type: static, mesh: {vertices: [[-3, 0, -2], [3, 0, -2], [0, 0, 3]], triangles: [[0, 1, 2]]}}
  table:
    compound:
      - {box: [0.3, 0.012, 0.2], position: [0, 0.006, 0]}
      - {box: [0.02, 0.2, 0.16], position: [0.12, -0.1, 0]}
      - {box: [0.02, 0.2, 0.16], position: [-0.12, -0.1, 0]}

expect_failure:
  - {check: penetration, body: table, other: floor}
trace: {every: 5}
