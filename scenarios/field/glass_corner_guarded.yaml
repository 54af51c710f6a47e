include: glass_corner.yaml
description: Guarded, the item stays outside the glass without CCD, and never enters it.
tags: [field, wall, guarded]

bodies:
  item: {ccd: false}

players:
  ann: {carry: {model: guarded}}

limits: {peak_penetration: 0.0001, jitter: 0.0005}
