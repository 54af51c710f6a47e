# For sweeps of lag: see docs/how-to/tuning.md. Without the leash, nothing hides how far the crate trails.
description: A hand sprints at 5 m/s for two seconds with a crate.
tags: [tuning, force_spring]
include: ../_crate.yaml
duration: 2.5
golden: off

bodies:
  crate: {position: [0, 1.25, -1.5]}

players:
  ann:
    bodiless: true
    leash: {enabled: false}
    script:
      - {grab: crate}
      - {at: 0.5, walk: [5, 0], for: 2}

expect:
  - {id: kept, body: crate, held: true, during: [0.1, end]}
