include: _lunge.yaml
description: Two carriers fight over one load beside a thin wall. A model that cannot share leaves it to the first.
tags: [gauntlet, guarded, co-op]

bodies:
  wall: {type: static, box: [12, 8, 0.02], position: [0, 2, -2.6]}

players:
  bob:
    position: [1.5, 0, 0]
    yaw: 20
    hold_distance: 3
    carry: {model: guarded, damping_frame: carrier}
    script:
      - {grab: load, may_fail: true}

vary:
  bodies.wall.box.2: 0.005..0.2 log
  players.ann.carry.grip: [-0.3..0, 0, 0]
  players.bob.carry.grip: [0..0.3, 0, 0]
  players.bob.input: {moves: [flick, shove, reach], count: 2..5, max_turn: 45, max_speed: 3, max_reach: 4}
