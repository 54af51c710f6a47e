# At 20° from straight, the locker is 2 sin 20° + 0.5 cos 20° = 1.15 m wide.
include: long_locker.yaml
description: Turned 10° less, the locker jams in the doorway, and an expectation says where.
tags: [control, field, doorway, orientation, force_spring]

players:
  ann:
    script:
      - {grab: locker}
      - {at: 0.7, rotate: [0, 70, 0], over: 1}
      - {at: 2, walk: [0, -1.2], for: 5}

expect:
  - {id: arrives, body: locker, inside: {min: [-0.5, 1, -8], max: [0.5, 1.5, -7]}}
  - {id: jams, body: locker, touching: right, inside: {min: [-0.7, 0.5, -3.9], max: [0, 1.5, -3.3]}}
expect_failure:
  - {check: expect, id: arrives}
