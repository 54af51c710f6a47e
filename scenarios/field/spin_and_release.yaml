include: ../_crate.yaml
description: A player spins at two turns a second and lets go. The crate leaves at the 7 m/s clamp.
tags: [field, throw, velocity_spring]
duration: 1.8

bodies:
  crate: {position: [0, 1.5, -1.5]}

players:
  ann:
    carry: {model: velocity_spring, max_release_speed: 7}
    script:
      - {grab: crate}
      - {at: 0.5, look: {yaw: 720}, over: 1}
      - {drop: true}

expect:
  - {id: whirled, body: crate, speed: {min: 12}, at: 1.5}
  - {id: clamped, body: crate, held: false, speed: {near: 6.99, within: 0.01}, at: 1.517}
