include: fast_turn_after.yaml
description: With the acceleration limit always on, the crate falls behind the turn and swings wide.
tags: [control, claim, velocity_spring]

players:
  ann: {carry: {gate: always}}

expect_failure:
  - {check: expect, id: keeps_up}
  - {check: expect, id: arrives}
