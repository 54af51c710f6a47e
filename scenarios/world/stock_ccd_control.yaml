include: stock_ccd.yaml
description: Without CCD, the ball goes through the wall.
tags: [control, wall]

bodies:
  ball: {ccd: false}

expect_failure:
  - {check: tunneling, body: ball, other: wall}
  - {check: expect, id: stopped}
