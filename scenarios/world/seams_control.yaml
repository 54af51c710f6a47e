include: seams.yaml
description: With Bullet's own contacts, the crate catches on the seams.
tags: [control, shapes]

bodies:
  tiles: {mesh: {smooth_seams: false}}

expect_failure:
  - {check: expect, id: glides}
allow_failure:                   # As it tumbles.
  - {check: jitter, body: crate}
