description: A fast ball leaves through the seam of two mesh walls, and a fast brick through a thin pane.
tags: [control, tunneling, mesh]
duration: 0.5
world: {gravity: [0, 0, 0]}

bodies:
  corner: {type: static, mesh: {vertices: [[0, -3, 0], [0, 3, 0], [5, 0, 0], [0, 0, 5]], triangles: [[0, 1, 2], [0, 1, 3]]}}
  ball: {sphere: 0.05, position: [1.25, 0, 1.25], velocity: [-30, 0, -30]}
  pane: {type: static, box: [2, 2, 0.01], position: [10, 0, 0]}
  brick: {box: [0.2, 0.1, 0.06], position: [10, 0, 1.25], rotation: [10, 20, 0], velocity: [0, 0, -30]}

expect_failure:
  - {check: tunneling, body: ball, other: corner}
  - {check: tunneling, body: brick, other: pane}
trace: {every: 5}
