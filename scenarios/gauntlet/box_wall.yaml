include: _lunge.yaml
description: Any load is thrust and swung at a wall as thin as 5 mm.
tags: [gauntlet, guarded, wall]

bodies:
  wall: {type: static, box: [12, 8, 0.02], position: [0, 2, -2.6]}

vary:
  bodies.wall.box.2: 0.005..0.2 log
  bodies.wall.rotation: [-20..20, -40..40, 0]
