include: ../wall_pinned_push.yaml
description: Without the gate, the velocity spring drives the crate into the wall, where it sticks and shakes.
tags: [control, wall, velocity_spring]

players:
  ann: {carry: {gate: off}}

expect_failure:
  - {check: jitter, body: crate}
  - {check: penetration, body: crate, other: wall}
  - {check: expect, id: gated}
