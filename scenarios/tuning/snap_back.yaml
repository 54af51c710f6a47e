# For sweeps of the way back from afar: see docs/how-to/tuning.md.
description: A crate that is 5 m from the hold point is pulled back to it.
tags: [tuning, force_spring]
include: ../_crate.yaml
duration: 5
golden: off

bodies:
  crate: {mass: 5, position: [5, 1.5, -1.5]}

players:
  ann:
    bodiless: true
    interaction_range: 6
    leash: {enabled: false}
    script:
      - {grab: crate}

expect:
  - {id: back, body: crate, hold_point_distance: {max: 0.5}, at: end}
