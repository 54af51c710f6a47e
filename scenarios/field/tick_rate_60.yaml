# tick_rate_30.yaml and tick_rate_120.yaml change only the rate, and must meet the same expectations.
include: ../_crate.yaml
description: A crate is lifted, carried 3 m and set on a table, at 60 Hz.
tags: [field, tick_rate, force_spring]
duration: 6
world: {tick_rate: 60}

bodies:
  table: {type: static, box: [1.5, 0.9, 1.5], position: [3, 0.45, -1.5]}

players:
  ann:
    script:
      - {grab: crate}
      - {at: 1.5, walk_to: [3, 0]}
      - {at: 5, drop: true}

expect:
  - {id: sags, body: crate, height: {near: 1.255, within: 0.003}, at: 3}
  - {id: keeps_pace, body: crate, speed: {near: 1.5, within: 0.01}, at: 3.4}
  - {id: set_down, body: crate, inside: {min: [2.99, 1.149, -1.51], max: [3.01, 1.151, -1.49]}}
