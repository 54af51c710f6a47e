include: ../_floor.yaml
description: A dash into a thin wall turns into a slide along it.
tags: [walking, wall]
duration: 2

bodies:
  wall: {type: static, box: [20, 3, 0.02], position: [0, 1.5, -2.01]}   # Its face is at Z = -2.

players:
  ann: {script: [{walk: [3, -45], for: 2}]}   # 0.75 m a tick, which is more than her width.

expect:
  - {id: slides, player: ann, touching: wall, speed: {near: 3, within: 0.001}, during: [0.2, end]}
  - {id: arrives, player: ann, inside: {min: [5.99, 0, -1.651], max: [6.01, 0.001, -1.649]}}
