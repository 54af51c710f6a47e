include: _lunge.yaml
description: Any load rams loose props, light and heavy, along a table and against the thin wall behind it.
tags: [gauntlet, guarded, stack]

bodies:
  table: {type: static, box: [3, 1.2, 1], position: [0, 0.6, -2.8]}
  wall: {type: static, box: [8, 6, 0.02], position: [0, 3, -3.3]}
  front: {box: [0.3, 0.4, 0.3], mass: 2, position: [0, 1.4, -2.5]}
  back: {box: [0.3, 0.4, 0.3], mass: 2, position: [0, 1.4, -3]}

# A prop that is clamped on the wall hangs by friction, which the floating check does not know.
limits: {floating: off}

vary:
  players.ann.pitch: -7..-1
  players.ann.input.max_turn: 30
  bodies.wall.box.2: 0.005..0.1 log
  bodies.front:
    one_of: &props
      - {box: [0.1..0.8, 0.4, 0.1..0.4]}
      - {sphere: 0.2}
      - {cylinder: {radius: 0.2, height: 0.1..0.8}, rotation: [0, 0, 90]}
      - {box: [0.1..0.2, 0.1, 0.1..0.2], position: [0, 1.25, -2.5]}
      - {sphere: 0.06, position: [0, 1.26, -2.5]}
  bodies.back: {one_of: *props}
  bodies.back.position.2: -3
  bodies.front.mass: 0.1..40 log
  bodies.back.mass: 0.1..40 log
  bodies.front.position.0: -0.2..0.2
  bodies.back.position.0: -0.2..0.2
