include: _room.yaml
description: A long, thin rod is swung and thrown about a closed room.
tags: [gauntlet, guarded, wall]

vary:
  bodies.load.mass: 0.05..10 log
  bodies.load:
    one_of:
      - box: [1..3, 0.01..0.06 log, 0.01..0.06 log]
      - capsule: {radius: 0.005..0.03 log, height: 1..2.8}
      - cylinder: {radius: 0.005..0.03 log, height: 1..2.8}
