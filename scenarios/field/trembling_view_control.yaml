include: trembling_view.yaml
description: Without interpolation, the crate moves 60 times a second under a camera that turns 144 times, and trembles.
tags: [control, field, frames, force_spring]
world: {interpolation: false}

expect_failure:
  - {check: view_jitter, body: crate, other: ann}
