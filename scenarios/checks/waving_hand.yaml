include: ../_crate.yaml
description: Ann shakes a crate from side to side at 5 Hz. It follows her hand, which is no jitter.
tags: [checks, jitter, velocity_spring]
duration: 3

players:
  ann:
    carry: {model: velocity_spring}
    script:
      - {grab: crate}
      - {at: 1, repeat: 7, steps: [{look: {yaw: 6}, over: 0.1}, {look: {yaw: -6}, over: 0.1}]}

expect:
  - {id: shaken, body: crate, speed: {min: 0.8}, during: [1.5, 2], eventually: true}
