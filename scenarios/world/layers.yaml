include: ../_floor.yaml
description: A grate holds up a crate and a player, and lets a ball fall through.
tags: [layers]
duration: 1.5

bodies:
  grate: {type: static, box: [4, 0.1, 4], position: [0, 1, 0], layers: grates, collides_with: default}
  crate: {box: [0.5, 0.5, 0.5], position: [-1, 1.4, 0]}
  ball:  {sphere: 0.1, position: [0, 1.2, 0], layers: loot}

players:
  ann:   {position: [1, 1.05, 1]}
  ghost: {position: [1, 1.05, -1], collides_with: default}   # Two things meet only if each lists the other.

expect:
  - {body: crate, touching: grate}
  - {player: ann, standing_on: grate, always: true}
  - {body: ball, touching: floor}
  - {player: ghost, standing_on: floor}
