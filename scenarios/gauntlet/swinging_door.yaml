include: _lunge.yaml
description: Any load is pushed into a thin revolving door, which strikes it at up to 9 m/s.
tags: [gauntlet, guarded, deck]

bodies:
  door: {type: kinematic, box: [3, 4, 0.02], position: [0.5, 2, -3.2], angular_velocity: [0, 90, 0]}

vary:
  bodies.door.box.2: 0.005..0.2 log
  bodies.door.position.0: -1.2..1.2
  bodies.door.angular_velocity.1: -360..360
