include: hold_point_behind_wall.yaml
description: Without the gate, the spring forces the crate into the wall.
tags: [control, field, wall, velocity_spring]

players:
  ann: {carry: {gate: off}}

expect_failure:
  - {check: penetration, body: crate, other: wall}
