include: turning_deck.yaml
description: A spring that works in the world's frame trails the turn by 0.16 m.
tags: [control, field, deck, velocity_spring]

players:
  ann: {carry: {damping_frame: world}}

expect_failure:
  - {check: expect, id: at_hold_point}
