include: stairs_in_view.yaml
description: On the bare steps the camera pops up each one while the crate rises smoothly, so it bobs in the view.
tags: [control, field, frames, force_spring]

bodies:
  ramp: null

expect_failure:
  - {check: view_jitter, body: crate, other: ann}
