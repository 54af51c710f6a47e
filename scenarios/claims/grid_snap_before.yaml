include: grid_snap_after.yaml
description: Snapping alone lines the box up, and does not cure the deep overlap of its landing.
tags: [control, claim, landing]

bodies:
  box: {ray_support: false}

expect_failure:
  - {check: peak_penetration, body: box, other: base}
