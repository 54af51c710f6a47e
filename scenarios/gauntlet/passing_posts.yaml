# No bulkhead here: one that closed on a post could crush the load, and then no model has a right answer.
include: _load.yaml
description: Any load is held out from a moving deck, into the way of a fixed post and a thin sign.
tags: [gauntlet, guarded, deck]

bodies:
  floor: {type: kinematic, velocity: [6, 0, 0]}
  post: {type: static, box: [0.05, 30, 0.05], position: [2, 0, -1.5]}
  sign: {type: static, box: [0.02, 30, 3], position: [4, 0, -2.5]}

players:
  ann:
    script:
      - {grab: load}

vary:
  bodies.floor.velocity: [4..15, {one_of: [0, -2..3]}, 0]
  bodies.post.position.2: -2..-1
  bodies.sign.box.0: 0.005..0.2 log
  players.ann.input: {moves: [flick, jump, throw, reach, twist], count: 2..5, max_turn: 40}
