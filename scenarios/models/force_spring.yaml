include: ../_crate.yaml
description: On a force spring, a crate sags under its weight, and trails a walking player.
tags: [force_spring]
duration: 7

players:
  ann:
    script:
      - {grab: crate}
      - {at: 3, walk: [1, 0], for: 4}

expect:
  # The sag is m g / k = 20 x 9.8 / 800 = 0.245 m below the hold point.
  - {id: sags, body: crate, height: {near: 1.255, within: 0.001}, during: [2.5, end]}
  # The lag is (50 + 8 m) v / k = 0.2625 m when the force is computed, and a tick's travel less after the step.
  - id: trails
    body: crate
    relative_to: ann
    inside: {min: [-0.247, 1, -1.501], max: [-0.245, 2, -1.499]}
    during: [6, end]
