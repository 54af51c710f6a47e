include: rising_lift.yaml
description: A spring that works in the world's frame trails the lift by 6 / 12 = 0.5 m.
tags: [control, field, deck, velocity_spring]

players:
  ann: {carry: {damping_frame: world}}

expect_failure:
  - {check: expect, id: at_hold_point}
