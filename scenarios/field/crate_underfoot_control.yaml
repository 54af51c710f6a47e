include: crate_underfoot.yaml
description: If the crate collides with its carrier, it lifts her, which lifts the hold point, and she flies.
tags: [control, field, collision, velocity_spring]

players:
  ann: {carry: {collide_with_carrier: true}}

expect_failure:
  - {check: expect, id: no_flight}
