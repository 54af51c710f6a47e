include: snagged_on_corner.yaml
description: With no auto drop, she walks off, and the crate is still held 9 m behind her.
tags: [control, field, leash, force_spring]

players:
  ann: {leash: {auto_drop: false}}

expect_failure:
  - {check: expect, id: breaks}
