include: ../_floor.yaml
description: A 2 m locker is turned until it is 10° from pointing at a 1 m doorway, and it arrives.
tags: [field, doorway, orientation, force_spring]
duration: 8
world: {jiggle: false}

bodies:
  left:  {type: static, box: [4, 3, 0.2], position: [-2.5, 1.5, -4]}
  right: {type: static, box: [4, 3, 0.2], position: [2.5, 1.5, -4]}
  locker: {box: [2, 0.5, 0.5], mass: 25, position: [0, 0.25, -1.5], carryable: true}

players:
  ann:
    carry: {orientation: follow_view}
    script:
      - {grab: locker}
      - {at: 0.7, rotate: [0, 80, 0], over: 1}
      - {at: 2, walk: [0, -1.2], for: 5}

expect:
  - {id: arrives, body: locker, inside: {min: [-0.5, 1, -8], max: [0.5, 1.5, -7]}}
