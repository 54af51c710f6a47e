include: ../_crate.yaml
description: Ann is teleported past a wall, and her model puts the crate back in her hand. That is no tunneling.
tags: [checks, tunneling, raycast]
duration: 1

bodies:
  wall: {type: static, box: [8, 3, 0.2], position: [0, 1.5, -4]}

players:
  ann:
    carry: {model: raycast}
    script:
      - {grab: crate}

timeline:
  - {at: 0.5, teleport: ann, position: [0, 0, -8]}

expect:
  - {body: crate, held: true, inside: {min: [-1, 1, -10], max: [1, 2, -9]}}
