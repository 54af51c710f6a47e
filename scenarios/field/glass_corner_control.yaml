include: glass_corner.yaml
description: Without CCD, the item goes through the glass from both sides.
tags: [control, field, wall, velocity_spring]

bodies:
  item: {ccd: false}

expect_warning: "without 'ccd: true'"
expect_failure:
  - {check: tunneling, body: item, other: left_pane}
  - {check: tunneling, body: item, other: right_pane}
  - {check: expect, id: on_left_face}
  - {check: expect, id: on_right_face}
