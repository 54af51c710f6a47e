# For sweeps of sag and lag: see docs/how-to/tuning.md. Together they can lift 80 kg, which leaves little to walk with.
description: Two hands lift a 75 kg crate and walk with it.
tags: [tuning, force_spring, two_players]
include: ../_crate.yaml
duration: 9
golden: off

bodies:
  crate: {mass: 75}

players:
  ann: &carrier
    bodiless: true
    script:
      - {grab: crate}
      - {at: 3, walk: [1, 0], for: 3}
  ben:
    <<: *carrier
    position: [0, 0, -3]
    yaw: 180

expect:
  - {id: kept, body: crate, carriers: 2, during: [0.1, end]}
