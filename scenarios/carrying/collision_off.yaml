include: ../_crate.yaml
description: With its collision off, a held crate passes through a loose barrel, and a wall still stops it.
tags: [collision]
duration: 6

bodies:
  crate: {carryable: {disable_collision_when_carried: true}}
  barrel: {cylinder: {radius: 0.3, height: 1.6}, mass: 5, position: [1.5, 0.8, -1.5]}
  wall: {type: static, box: [0.2, 3, 1], position: [3.1, 1.5, -1.7]}   # Its face is at X = 3.

players:
  ann:
    script:
      - {grab: crate}
      - {at: 1, walk_to: [3.3, 0]}
      - {at: 4, drop: true}

timeline:
  - {at: 4.6, impulse: crate, linear: [-100, 0, 0]}

expect:
  - {id: undisturbed, body: barrel, displacement: {max: 0.001}, during: [1, 4.6]}
  - {id: stopped_by_wall, body: crate, touching: wall, inside: {min: [2.7, 1, -2], max: [2.76, 2, -1]}, at: 4}
  - {id: solid_after_drop, body: barrel, displacement: {min: 0.05}}
