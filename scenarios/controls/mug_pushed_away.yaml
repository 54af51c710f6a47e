include: ../_floor.yaml
description: The published push, which ignores mass, sends a mug off at several times the walker's speed.
tags: [control, launch, push]
duration: 1.5

bodies:
  mug: {cylinder: {radius: 0.045, height: 0.1}, mass: 0.35, position: [0.4, 0.05, -2], ccd: true, carryable: true}

players:
  ann:
    push: {impulse: 8}
    script:
      - {walk: [0, -2], for: 1.5}

expect_failure:
  - {check: launch, body: mug}
