include: ../_floor.yaml
description: Ann's walk ends at a ledge that is higher than she can step.
tags: [control, script]
duration: 2

bodies:
  ledge: {type: static, box: [4, 0.5, 4], position: [0, 0.25, -3]}

players:
  ann:
    script:
      - {walk_to: [0, -2], timeout: 1.5}

expect_failure:
  - {check: script, body: ann}
