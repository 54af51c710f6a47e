# Three boxes, one on another, that freeze within half a second.
include: ../_floor.yaml

bodies:
  low:    &box {box: [0.6, 0.6, 0.6], mass: 10, position: [0, 0.3, 0], freeze: true}
  middle: {<<: *box, position: [0, 0.9, 0]}
  top:    {<<: *box, position: [0, 1.5, 0]}
