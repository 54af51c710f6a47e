include: hold_point_behind_wall.yaml
description: Parented to the camera, the crate follows the hold point through the wall.
tags: [control, field, wall, teleport]

players:
  ann: {carry: {model: teleport}}

expect_warning: null
expect_failure:
  - {check: tunneling, body: crate, other: wall}
  - {check: penetration, body: crate, other: wall}
  - {check: expect, id: in_front}
  - {check: expect, id: pressed}
  - {check: expect, id: let_go}
