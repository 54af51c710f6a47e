include: ../_floor.yaml
description: A crate behind a wall can be neither pushed nor grabbed.
tags: [push, wall]
duration: 2

bodies:
  wall: {type: static, box: [5, 2.5, 0.1], position: [0, 1.25, -1.5]}
  crate: {box: [0.5, 0.5, 0.5], mass: 8, position: [0, 0.25, -1.85], carryable: true}

players:
  ann:
    script:
      - {walk: [0, -1.5], for: 1}
      - {at: 1.5, grab: crate, may_fail: true}

expect:
  - {id: not_pushed, body: crate, displacement: {max: 0.001}, at: 1.4}
  - {id: not_grabbed, body: crate, held: false}
trace: {every: 5}
