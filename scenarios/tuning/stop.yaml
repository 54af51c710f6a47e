# For sweeps of overshoot and settling time: see docs/how-to/tuning.md.
description: A hand holds a crate, moves briskly for a second and stops dead.
tags: [tuning, force_spring]
include: ../_crate.yaml
duration: 6
golden: off

bodies:
  crate: {mass: 10, position: [0, 1.4, -1.5]}

players:
  ann:
    bodiless: true
    script:
      - {grab: crate}
      - {at: 2, walk: [2, 0], for: 1}

expect:
  - {id: kept, body: crate, held: true, during: [0.1, end]}
