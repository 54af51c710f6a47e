include: compound_ccd_control.yaml
description: Thrown by a guarded carrier at the same 30 m/s, the compound mallet is stopped with no CCD.
tags: [field, shapes, wall, throw, guarded]

bodies:
  mallet: {velocity: null, ccd: null, carryable: true}

players:
  ann:
    position: [0, 0, 1.25]
    carry: {model: guarded}
    script: [{grab: mallet}, {throw: 30}]

expect_warning: null
expect_failure: null
