include: _lunge.yaml
description: On a deck that sails, climbs and turns, any load is thrust at a thin bulkhead.
tags: [gauntlet, guarded, deck]

bodies:
  floor: null
  ship:
    type: kinematic
    compound:
      - {box: [30, 0.2, 30], position: [0, -0.1, 0]}
      - {box: [12, 5, 0.02], position: [0, 2.5, -2.7]}
    velocity: [4, 0, 0]

vary:
  bodies.ship.compound.1.box.2: 0.005..0.2 log
  bodies.ship.velocity: [-10..10, {one_of: [0, -2..3]}, -10..10]
  bodies.ship.angular_velocity: [0, {one_of: [0, -45..45]}, 0]
