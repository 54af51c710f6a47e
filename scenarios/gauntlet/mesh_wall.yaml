include: _lunge.yaml
description: Any load is thrust and swung at a creased wall of triangles, which has no thickness at all.
tags: [gauntlet, guarded, wall]

bodies:
  wall:
    type: static
    position: [0, 1.5, -2.6]
    mesh:
      vertices: [[-6, -4, 0], [6, -4, 0], [6, 5, 0], [-6, 5, 0], [0, 0, 0]]
      triangles: [[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]]

vary:
  bodies.wall.mesh.vertices.4: [-1..1, -1..1, {one_of: [0, -1..0.5]}]
  bodies.wall.rotation: [-20..20, -40..40, 0]
