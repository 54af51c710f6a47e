include: force_per_frame.yaml
description: Applied in each frame, the force acts four times in a tick, and the crate sags a quarter as far.
tags: [control, field, frames, force_spring]

players:
  ann: {carry: {update: frame}}

expect_failure:
  - {check: expect, id: sags}
