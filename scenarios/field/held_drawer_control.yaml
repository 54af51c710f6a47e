include: held_drawer.yaml
description: A velocity spring with no gate pulls with any force that it takes, and tears the drawer out.
tags: [control, field, joints, velocity_spring]

players:
  ann: {carry: {model: velocity_spring, gate: off}}

expect_failure:
  - {check: expect, id: stays_on}
  - {check: expect, id: opens}
  - {check: expect, id: lets_go}
