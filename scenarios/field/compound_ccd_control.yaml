include: compound_ccd.yaml
description: Bullet's own CCD skips a compound, so the mallet goes through.
tags: [control, field, shapes, wall]

bodies:
  mallet: {ccd: stock}

expect_warning: "'ccd: stock' does nothing for 'mallet'"
expect_failure:
  - {check: tunneling, body: mallet, other: wall}
  - {check: expect, id: stopped}
  - {check: expect, id: hits}
