include: ../_floor.yaml
description: A sliding door closes on a crate that is held, and then dropped. It waits, and shuts once the crate is out.
tags: [field, doors, force_spring]
duration: 6
trace: {every: 20}

bodies:
  frame: {type: static, box: [0.1, 2.2, 1], position: [0.55, 1.1, -1.5]}
  door:
    type: kinematic
    box: [1.2, 2.2, 0.2]
    position: [-1.3, 1.1, -1.5]
    path: [{at: 1}, {at: 2.2, position: [-0.1, 1.1, -1.5]}]
    when_blocked: stop
  crate: {box: [0.4, 0.4, 0.4], mass: 10, position: [0, 0.2, -1.5], carryable: true}

players:
  ann:
    script:
      - {grab: crate}
      - {at: 2.5, drop: true}
      - {at: 3.5, grab: crate}
      - {at: 4, walk: [0, 1.5], for: 1}

expect:
  - {id: waits, event: stalled, body: door, other: crate, at: 2}
  - {id: stays_open, body: door, inside: {min: [-0.9, 1, -2], max: [-0.7, 1.2, -1]}, during: [2, 4]}
  - {id: shuts, body: door, touching: frame}
