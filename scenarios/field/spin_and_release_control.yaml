include: spin_and_release.yaml
description: With no clamp, the crate is flung at twice that speed.
tags: [control, field, throw, velocity_spring]

players:
  ann: {carry: {max_release_speed: off}}

expect_failure:
  - {check: expect, id: clamped}
