description: A brick is swept through the inside of a mesh corner, deep in one wall and then in the other. It never leaves.
tags: [checks, tunneling, mesh, teleport]
duration: 0.6
world: {gravity: [0, 0, 0]}

bodies:
  corner: {type: static, mesh: {vertices: [[0, -3, 0], [0, 6, 0], [5, 1, 0], [0, 1, 5]], triangles: [[0, 1, 2], [0, 1, 3]]}}
  brick: {box: [0.2, 0.08, 0.2], position: [0.3, 1.5, 0.3], carryable: true}

players:
  hand:
    bodiless: true
    position: [0.3, 0, 1.8]
    carry: {model: teleport}
    script:
      - {grab: brick}
      - {walk_to: [0.2, 1.52], speed: 6}
      - {walk_to: [0.02, 1.52], speed: 6}
      - {walk_to: [0.02, 1.7], speed: 6}
      - {walk_to: [0.3, 1.8], speed: 6}

expect:
  - {id: deep, body: brick, inside: {min: [0, 1, 0], max: [0.03, 2, 0.03]}, eventually: true}
trace: {every: 2}
