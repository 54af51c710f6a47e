# tick_rate_240_guarded.yaml changes only the rate, and must meet the same expectations.
include: tick_rate_30.yaml
description: Guarded, a crate is lifted, carried 3 m and set on a table, at 30 Hz.
tags: [field, tick_rate, guarded]

players:
  ann: {carry: {model: guarded}}

expect:
  - {id: no_sag, body: crate, height: {near: 1.5, within: 0.001}, at: 3}
  - {id: keeps_pace, body: crate, speed: {near: 1.5, within: 0.01}, at: 3.4}
  - {id: set_down, body: crate, inside: {min: [2.99, 1.149, -1.51], max: [3.01, 1.151, -1.49]}}
