include: ../_crate.yaml
description: A crate for two refuses a third carrier, until one of the two lets go.
tags: [pickup, co-op]
duration: 4

bodies:
  crate: {carryable: {max_carriers: 2}}

players:
  ann: {script: [{grab: crate}, {at: 1, grab: crate}, {at: 2, drop: true}]}   # A carrier may grab again.
  bob: {position: [-1.5, 0, -1.5], yaw: -90, script: [{at: 0.3, grab: crate}]}
  cat: {position: [1.5, 0, -1.5], yaw: 90, script: [{at: 0.6, grab: crate, may_fail: true}, {at: 2.2, grab: crate}]}

expect:
  - {id: full, body: crate, carriers: 2, during: [0.4, 2]}
  - {event: grab_failed, player: cat, reason: max_carriers, count: 1}
  - {id: takes_over, player: cat, held: true}
  # Two springs halve the sag, to 0.1225 m.
  - {id: shared, body: crate, height: {near: 1.3775, within: 0.001}}
  - {event: grabbed, count: 3}
  - {event: picked_up, count: 1}
