include: hold_point_behind_wall.yaml
description: Guarded, the crate rests on the wall without a shake until the hold point is 8 m behind it.
tags: [field, wall, guarded]

bodies:
  crate: {ccd: false}

players:
  ann: {carry: {model: guarded}}

expect_warning: null
limits: [{peak_penetration: 0.0001, jitter: 0.0005, during: [0, 2.8]}]
