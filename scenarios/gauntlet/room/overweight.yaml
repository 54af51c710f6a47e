include: _room.yaml
description: A load that is too heavy to lift is dragged and thrown about a closed room.
tags: [gauntlet, guarded, wall]

vary:
  bodies.load.mass: 41..400 log
