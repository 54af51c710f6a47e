include: fragile_vase.yaml
description: At a run, the same brush is a knock that would break the vase.
tags: [control, field, impact, force_spring]

players:
  ann:
    script:
      - {grab: vase}
      - {at: 1, walk: [0, -4], for: 1}

expect_failure:
  - {check: expect, id: unbroken}
