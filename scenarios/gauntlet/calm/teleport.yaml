include: _calm.yaml
description: Ann and her load are teleported together, each by itself or through a portal. The load is not kicked.
tags: [gauntlet, guarded]

duration: 1.5

players:
  ann: {script: [{grab: load}, {at: 0.8, walk: [0, 0], for: 0.6}]}

timeline:
  - {at: 0.5, teleport: ann, position: [0, 0, -10]}
  - {at: 0.5, teleport: load, position: [0, 1.5, -11.5]}

expect:
  - {id: kept, body: load, held: true, during: [0.1, end]}
  - {id: not_kicked, body: load, speed: {max: 2.2}, always: true}

vary:
  bodies.load.rotation: [0, -180..180, 0]
  bodies.load: {one_of: [{box: [0.1..1.5 log, 0.1..1.5 log, 0.1..1.5 log]}, {sphere: 0.05..0.75 log}]}
  players.ann.script.1.walk: [-1.5..1.5, -1.5..1.5]
  players.ann.script.2: null
  players.ann.script.3.walk: null
  timeline:
    one_of:
      - [{at: 0.5, teleport: ann, position: [0, 0, -10]}, {at: 0.5, teleport: load, position: [0, 1.5, -11.5]}]
      - [{at: 0.5, teleport: load, position: [0.3, 1.5, -1.5]}, {at: 0.5, teleport: ann, position: [0.3, 0, 0]}]
      - [{at: 0.5, teleport: ann, position: [20, 0, 5], yaw: 90}, {at: 0.5, teleport: load, position: [18.5, 1.5, 5]}]
      - [{at: 0.5..1.3, teleport: ann, position: [-20..20, 0, -20..20], yaw: -180..180, with_load: true}]
