include: _load.yaml
description: Any load is thrown at up to 30 m/s, often spinning, at a thin wall, a post and a floor of triangles.
tags: [gauntlet, guarded, throw]

bodies:
  floor:
    box: null
    position: [0, 0, 0]
    mesh:
      vertices: [[-60, 0, -60], [60, 0, -60], [60, 0, 60], [-60, 0, 60]]
      triangles: [[0, 2, 1], [0, 3, 2]]
  wall: {type: static, box: [20, 12, 0.02], position: [0, 5, -4]}
  post: {type: static, box: [0.05, 5, 0.05], position: [0.5, 2.5, -2.8]}

players:
  ann:
    script:
      - {grab: load}
      - {look: {yaw: 0, pitch: 0}, over: 0.1}
      - {throw: 15}

vary:
  duration: 0.9
  bodies.wall.box.2: 0.005..0.2 log
  bodies.wall.rotation: [-20..20, -30..30, 0]
  bodies.post.position.0: -1..1
  players.ann.script.1: {look: {yaw: -40..40, pitch: -45..25}, over: 0.03..0.2}
  players.ann.script.2.throw: 3..30
