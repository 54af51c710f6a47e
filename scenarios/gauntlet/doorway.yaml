include: _lunge.yaml
description: Any load is forced at a doorway that may be too small for it, and twisted while it is in there.
tags: [gauntlet, guarded, doorway]

bodies:
  left: {type: static, box: [4, 4, 0.05], position: [-2.4, 2, -2.5]}
  right: {type: static, box: [4, 4, 0.05], position: [2.4, 2, -2.5]}
  lintel: {type: static, box: [3, 2, 0.05], position: [0, 3, -2.5]}

vary:
  bodies.left: {box: [4, 4, 0.01..0.3 log], position: [-2.6..-2.05, 2, -2.5]}
  bodies.right: {box: [4, 4, 0.01..0.3 log], position: [2.05..2.6, 2, -2.5]}
  bodies.lintel: {box: [3, 2, 0.01..0.3 log], position: [0, 2.6..3.2, -2.5]}
  players.ann.input.max_turn: 45
