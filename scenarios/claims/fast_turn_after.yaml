include: ../_crate.yaml
description: The default gate stays open through a 180° turn in a quarter of a second, and the crate keeps up.
tags: [claim, velocity_spring]
duration: 2.5

bodies:
  crate: {position: [0, 1.5, -1.5]}

players:
  ann:
    carry: {model: velocity_spring, gate: when_blocked}
    script:
      - {grab: crate}
      - {at: 0.5, look: {yaw: 180}, over: 0.25}

expect:
  - {id: keeps_up, body: crate, hold_point_distance: {max: 1.2}, during: [0.5, end]}
  - {id: arrives, body: crate, hold_point_distance: {max: 0.1}, during: [1, end]}
  - {event: blocked, count: 0}
trace: {every: 2}
