include: floating_piece_after.yaml
description: Without it, they stay frozen in the air.
tags: [control, claim, freeze, damage]

bodies:
  middle: {freeze: {thaw_unsupported: false}}
  top: {freeze: {thaw_unsupported: false}}

expect_failure:
  - {check: floating, body: middle}
  - {check: floating, body: top}
  - {check: expect, id: cascades}
  - {check: expect, id: falls}
