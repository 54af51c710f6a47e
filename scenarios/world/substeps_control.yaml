include: substeps.yaml
description: With one step a tick, the pellet is in front of the wall on one tick and behind it on the next.
tags: [control, substeps, wall]
world: {substeps: 1}

expect_failure:
  - {check: tunneling, body: pellet, other: wall}
  - {check: expect, id: stopped}
