include: ../_crate.yaml
description: Of three carriers, one lets go and one leaves the game. The last still holds the crate, and drops it once.
tags: [field, co-op, force_spring]
duration: 6

players:
  ann: {script: [{grab: crate}, {at: 5, drop: true}]}
  bob: {position: [-1.5, 0, -1.5], yaw: -90, script: [{grab: crate}, {at: 1.5, drop: true}]}
  cat: {position: [1.5, 0, -1.5], yaw: 90, script: [{grab: crate}]}

timeline:
  - {at: 3, remove: cat}

expect:
  # The sag is 0.245 m divided by the number of carriers.
  - {id: three, body: crate, carriers: 3, height: {near: 1.418, within: 0.002}, at: 1.5}
  - {id: two, body: crate, carriers: 2, height: {near: 1.3775, within: 0.002}, at: 3}
  - {id: one, body: crate, carriers: 1, height: {near: 1.255, within: 0.002}, at: 5}
  - {event: released, player: cat, reason: carrier_removed, count: 1}
  - {id: not_dropped_early, event: dropped, during: [0, 4.9], count: 0}
  - {id: dropped_once, event: dropped, player: ann, count: 1}
