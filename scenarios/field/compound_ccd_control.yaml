include: compound_ccd.yaml
description: As a compound of the same size, the mallet gets no CCD from Bullet, and goes through.
tags: [control, field, shapes, wall]

bodies:
  mallet:
    hull: null
    compound:
      - {box: [0.2, 0.2, 0.2], position: [-0.1, 0, 0]}
      - {box: [0.2, 0.2, 0.2], position: [0.1, 0, 0]}

expect_warning: "'ccd' does nothing for 'mallet'"
expect_failure:
  - {check: tunneling, body: mallet, other: wall}
  - {check: expect, id: stopped}
  - {check: expect, id: hits}
