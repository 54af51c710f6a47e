include: loose_box_after.yaml
description: On a plain spring, the held box sinks into the loose one and drives it away.
tags: [control, claim, velocity_spring]

players:
  ann: {carry: {model: velocity_spring}}

expect_failure:
  - {check: peak_penetration, body: box, other: loose}
  - {check: expect, id: flush}
  - {check: expect, id: left_alone}
