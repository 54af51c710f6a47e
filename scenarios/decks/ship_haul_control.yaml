# Damping against the world drags on the crate with 8 x 20 x 4 = 640 N, and a carrier has 392 N.
include: ship_haul.yaml
description: With damping measured against the world, the ship's own speed takes the crate out of Ann's hands.
tags: [control, deck, force_spring]

players:
  ann: {carry: {damping_frame: world}}

expect_failure:
  - {check: expect, id: in_hand}
  - {check: expect, id: delivered}
  - {check: script, body: ann, other: crate}   # The leash breaks,
  - {check: lost, body: crate}                 # and the crate goes overboard.
