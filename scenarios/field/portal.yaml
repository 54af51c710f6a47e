include: ../_crate.yaml
description: Ann walks through a portal that turns her by 90°, and the crate keeps its place and speed before her.
tags: [field, force_spring]
duration: 4
trace: {every: 20}

bodies:
  wall: {type: static, box: [0.2, 4, 30], position: [3, 2, 0]}   # Between the two ends of the portal.

players:
  ann:
    script:
      - {grab: crate}
      - {at: 1, walk: [0, -1.5], for: 1.5}
      - {walk: [-1.5, 0], for: 1.5}

timeline:
  - {at: 2.5, teleport: ann, position: [12, 0, 0], yaw: 90, with_load: true}

expect:
  - id: keeps_its_place
    body: crate
    relative_to: ann
    displacement: {max: 0.02}
    speed: {max: 0.05}
    during: [2.4, 4]
  - {id: arrives, body: crate, held: true, inside: {min: [8, 1, -0.1], max: [9.5, 1.5, 0.1]}}
