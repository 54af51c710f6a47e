include: _room.yaml
description: Something of a few centimeters is swung and thrown about a closed room.
tags: [gauntlet, guarded, wall]

vary:
  bodies.load.mass: 0.02..0.3 log
  bodies.load:
    one_of:
      - box: [0.02..0.06, 0.02..0.06, 0.02..0.06]
      - box: [0.02..0.08, 0.003..0.01, 0.02..0.03]   # A key.
      - sphere: 0.01..0.03
      - capsule: {radius: 0.004..0.01, height: 0.02..0.1}
      - cylinder: {radius: 0.01..0.02, height: 0.002..0.03 log}
