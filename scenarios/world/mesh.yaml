description: A ball rolls down a ramp of triangles, and a player walks up it.
tags: [shapes, walking]
duration: 2.5

bodies:
  terrain:
    type: static
    mesh:                        # Level for X above 0, and rising by 1 in 4 on the other side.
      vertices: [[-4, 1, -3], [-4, 1, 3], [0, 0, -3], [0, 0, 3], [12, 0, -3], [12, 0, 3]]
      triangles: [[0, 1, 2], [2, 1, 3], [2, 3, 4], [4, 3, 5]]
  ball: {sphere: 0.2, position: [-3, 0.9562, -1.5], angular_damping: 0}

players:
  ann: {position: [1, 0, 1.5], script: [{walk_to: [-2, 1.5]}]}

expect:
  # A rolling ball gains 5/7 g sin 14.04° = 1.698 m/s each second.
  - {id: rolls, body: ball, speed: {near: 1.698, within: 0.02}, at: 1}
  - {id: rolls_out, body: ball, inside: {min: [1, 0.195, -2], max: [3, 0.205, -1]}}
  - {id: walks_up, player: ann, standing_on: terrain, height: {near: 0.511, within: 0.002}}
trace: {every: 5}
