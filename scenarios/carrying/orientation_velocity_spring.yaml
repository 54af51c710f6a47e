include: ../_crate.yaml
description: A velocity spring turns its load with the view, no faster than max_turn_speed.
tags: [orientation, velocity_spring]
duration: 2.5

bodies:
  crate: {box: [1.2, 0.2, 0.3], position: [0, 1.5, -1.5]}

players:
  ann:
    carry: {model: velocity_spring, orientation: follow_view, max_turn_speed: 120}
    script:
      - {grab: crate}
      - {at: 0.5, look: {yaw: 120}, over: 0.2}

expect:
  - {id: limited, body: crate, spin: {near: 120, within: 0.01}, during: [0.6, 1.3]}
  - {id: catches_up, body: crate, turned: {near: 120, within: 0.01}}
