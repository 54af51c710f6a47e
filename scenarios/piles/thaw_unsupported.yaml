include: ../_floor.yaml
description: Two frozen slabs that lean on each other do not count as support; both fall when their shelf goes.
tags: [freeze]
duration: 3

bodies:
  shelf: {type: static, box: [2, 0.1, 2], position: [0, 0.45, 0]}
  left:  &slab {box: [0.1, 1, 0.6], mass: 10, position: [-0.219, 0.988, 0], rotation: [0, 0, -20], freeze: true}
  right: {<<: *slab, position: [0.219, 0.988, 0], rotation: [0, 0, 20]}

timeline:
  - {at: 1, remove: shelf}

expect:
  - {id: leaning, body: left, frozen: true, touching: right, at: 1}
  - {event: unfrozen, reason: unsupported, during: [1, 1.1], count: 2}
  - {body: left, touching: floor}
  - {body: right, touching: floor}
