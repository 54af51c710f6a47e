include: _load.yaml
description: Any load is pressed on a wall, a mesh, a corner, or a frozen or loose prop, and must not shake by 0.5 mm.
tags: [gauntlet, guarded, wall]
duration: 1.5

bodies:
  wall: {type: static, box: [12, 8, 0.05], position: [0, 2, -2.5]}

players:
  ann:
    script:
      - {grab: load}
      - {at: 0.2, hold_distance: 3, over: 0.1}   # A prop is frozen by then.

# A prop that is clamped on the wall hangs by friction, which the floating check does not know.
limits: {jitter: 0.0005, floating: off}

expect:
  - {id: pinned, body: load, held: true, hold_point_distance: {min: 0.02}}

vary:
  players.ann.script.1.hold_distance: 2.8..4
  bodies:
    one_of:
      - wall: {box: [12, 8, 0.01..0.3 log], rotation: [-15..15, -30..30, 0]}
      - wall:
          box: null
          mesh:
            vertices: [[-6, -4, 0], [6, -4, 0], [6, 4, 0], [-6, 4, 0]]
            triangles: [[0, 1, 2], [0, 2, 3]]
          rotation: [-15..15, -30..30, 0]
      - wall:
          box: null
          compound:
            - {box: [4, 4, 0.05], rotation: [0, 20..45, 0]}
            - {box: [4, 4, 0.05], rotation: [0, -45..-20, 0]}
          position: [-0.3..0.3, 2, -2.7]
      - wall: {type: dynamic, box: [4, 4, 0.6], position: [0, 2, -2.7], mass: 1..1000 log, freeze: true}
      - wall: {box: [12, 8, 0.1], position: [0, 2, -2.85]}
        prop: {box: [2, 2.4, 0.5], position: [0, 1.2, -2.55], mass: 0.1..40 log}
