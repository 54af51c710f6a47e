include: stuck_crate_after.yaml
description: Without the leash, she outruns the crate and still holds it from 12 m away.
tags: [control, claim, leash, force_spring]

players:
  ann: {leash: {enabled: false}}

expect_failure:
  - {check: expect, id: held_back}
