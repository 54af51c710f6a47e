include: low_ceiling.yaml
description: Parented to the camera, the box rises into the ceiling as Ann stands up.
tags: [control, field, teleport]

players:
  ann:
    carry: {model: teleport}

expect_failure:
  - {check: penetration, body: box, other: ceiling}
  - {check: expect, id: stays_below}
