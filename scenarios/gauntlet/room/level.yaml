include: _room.yaml
description: Any load is swung and thrown about a vaulted cellar that comes from a file.
tags: [gauntlet, guarded, wall]

bodies:
  room: {mesh: {vertices: null, triangles: null, file: cellar.obj}}

vary:
  bodies.room: null
