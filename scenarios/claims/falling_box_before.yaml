include: falling_box_after.yaml
description: Without ray support, the box is inside the other on the tick that it lands.
tags: [control, claim, landing]

bodies:
  box: {ray_support: false}

expect_failure:
  - {check: peak_penetration, body: box, other: base}
