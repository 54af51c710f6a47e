include: seams.yaml
description: With every edge between triangles taken for real, the crate catches on the seams.
tags: [control, shapes]

bodies:
  tiles: {mesh: {smooth_seams: false}}

expect_failure:
  - {check: expect, id: glides}
allow_failure:                   # As it tumbles.
  - {check: jitter, body: crate}
