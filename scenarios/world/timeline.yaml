include: ../_crate.yaml
description: A crate is spawned, kicked, teleported, picked up, and removed from its carrier's hands.
tags: [script]
duration: 3.5

bodies:
  crate: {position: [5, 0.25, 0], friction: 0, carryable: {normal_damping: 0}}

timeline:
  - {at: 0.5, spawn: crate}
  - {at: 1, impulse: crate, linear: [40, 0, 0]}
  - {at: 1.5, teleport: crate, position: [0, 0.25, -1.5]}
  - {at: 3, remove: crate}

players:
  ann: {script: [{grab: crate, may_fail: true}, {at: 2, grab: crate}]}

expect:
  - {event: grab_failed, reason: absent, count: 1}
  - {id: kicked, body: crate, speed: {near: 2, within: 0.005}, during: [1.1, 1.45]}   # 40 N·s on 20 kg.
  - {id: moved_and_stopped, body: crate, inside: {min: [-0.001, 0, -1.501], max: [0.001, 1, -1.499]}, during: [1.55, 2]}
  - {event: dropped, reason: body_removed, count: 1}
  - {id: empty_handed, player: ann, held: false}
