include: ../_crate.yaml
description: A held crate passes through a force field, and once dropped it cannot be kicked back through.
tags: [collision, layers]
duration: 5

bodies:
  crate: {carryable: {ignore_layers_when_carried: fields}}
  field: {type: static, box: [0.1, 3, 2], position: [1.5, 1.5, -2], layers: fields}

players:
  ann:
    script:
      - {grab: crate}
      - {at: 0.5, walk_to: [2.5, 0]}
      - {at: 3, drop: true}

timeline:
  - {at: 4, impulse: crate, linear: [-80, 0, 0]}

expect:
  - {id: passes, body: crate, inside: {min: [2.4, 1, -2], max: [2.6, 2, -1]}, at: 3}
  - {id: hits_it, body: crate, touching: field, eventually: true, during: [4, end]}
  - {id: stays_behind, body: crate, inside: {min: [1.75, 0, -3], max: [3, 2, 0]}, during: [3, end]}
