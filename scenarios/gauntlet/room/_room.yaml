# A closed room, so that there is a truth apart from the checks: whatever is in it must stay in it.
include: ../_lunge.yaml
duration: 1.5

bodies:
  floor: null
  room:
    type: static
    mesh:
      vertices: [[-2.5, 0, -2.7], [2.5, 0, -2.7], [2.5, 0, 2.3], [-2.5, 0, 2.3],
                 [-2.5, 3.2, -2.7], [2.5, 3.2, -2.7], [2.5, 3.2, 2.3], [-2.5, 3.2, 2.3]]
      triangles: [[0, 2, 1], [0, 3, 2], [4, 5, 6], [4, 6, 7], [0, 1, 5], [0, 5, 4],
                  [1, 2, 6], [1, 6, 5], [2, 3, 7], [2, 7, 6], [3, 0, 4], [3, 4, 7]]

limits: {view_jitter: off}

expect:
  - {id: inside, body: load, inside: {min: [-2.501, -0.001, -2.701], max: [2.501, 3.201, 2.301]}, always: true}

vary:
  players.ann.input.max_turn: 180
  bodies.room:
    one_of:
      - {}
      - compound:   # 1 cm thick.
          - {box: [5.02, 0.01, 5.02], position: [0, -0.005, -0.2]}
          - {box: [5.02, 0.01, 5.02], position: [0, 3.205, -0.2]}
          - {box: [0.01, 3.2, 5.02], position: [-2.505, 1.6, -0.2]}
          - {box: [0.01, 3.2, 5.02], position: [2.505, 1.6, -0.2]}
          - {box: [5, 3.2, 0.01], position: [0, 1.6, -2.705]}
          - {box: [5, 3.2, 0.01], position: [0, 1.6, 2.305]}
      - compound:
          - {box: [5.4, 0.2, 5.4], position: [0, -0.1, -0.2]}
          - {box: [5.4, 0.2, 5.4], position: [0, 3.3, -0.2]}
          - {box: [0.2, 3.2, 5.4], position: [-2.6, 1.6, -0.2]}
          - {box: [0.2, 3.2, 5.4], position: [2.6, 1.6, -0.2]}
          - {box: [5, 3.2, 0.2], position: [0, 1.6, -2.8]}
          - {box: [5, 3.2, 0.2], position: [0, 1.6, 2.4]}
  world.substeps: {one_of: [1, 1, 1, 1, 2, 4]}
  world: {one_of: [{}, {}, {frame_rate: 20..240 log, frame_unevenness: 0..0.5, hitch_rate: 0..3}]}
  players.ann: {one_of: [{}, {}, {latency: {delay: 0..0.25, send_rate: 5..30 log, loss: 0..0.3}}]}
