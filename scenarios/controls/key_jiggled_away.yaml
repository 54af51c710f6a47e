include: ../_floor.yaml
description: A jiggle that was tuned for crates fires a 20 g key across the room.
tags: [control, launch, jiggle]
duration: 1

bodies:
  key: {box: [0.05, 0.005, 0.02], mass: 0.02, position: [0, 0.0025, 0], ccd: true, carryable: {jiggle_amount: 0.2}}

expect_failure:
  - {check: launch, body: key}
