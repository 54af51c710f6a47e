include: narrow_gap_after.yaml
description: The single ray of the raycast model goes through the gap, and the box is put where it does not fit.
tags: [control, claim, raycast]

players:
  ann: {carry: {model: raycast}}

expect_failure:
  - {check: penetration, body: box, other: left}
  - {check: penetration, body: box, other: right}
  - {check: expect, id: stays_out}
