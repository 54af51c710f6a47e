include: ../wall_pinned_push.yaml
description: Without the gate, the velocity spring outruns the solver, and the crate shakes against the wall.
tags: [control, wall, velocity_spring]

players:
  ann: {carry: {gate: off}}

expect_failure:
  - {check: jitter, body: crate}
  - {check: expect, id: gated}
