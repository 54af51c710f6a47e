include: _lunge.yaml
description: Any load is jammed into the corner between two thin panes, or swept across the edge of one.
tags: [gauntlet, guarded, wall]

bodies:
  left: {type: static, box: [5, 5, 0.02], position: [0, 2.5, -3.2], rotation: [0, 45, 0]}
  right: {type: static, box: [5, 5, 0.02], position: [0, 2.5, -3.2], rotation: [0, -45, 0]}

vary:
  bodies.left: {box: [1..5, 5, 0.005..0.1 log], rotation: [0, 15..75, 0]}
  bodies.right: {box: [1..5, 5, 0.005..0.1 log], rotation: [0, -75..-15, 0]}
  players.ann.yaw: -15..15
