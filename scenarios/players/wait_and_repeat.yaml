include: ../_crate.yaml
description: A player waits for a crate to be delivered, then lifts and drops it three times.
tags: [script]
duration: 6

bodies:
  crate: {position: [0, 2, -1.5]}

timeline:
  - {at: 0.5, spawn: crate}

players:
  ann:
    script:
      - {wait_until: {body: crate, touching: floor}, timeout: 2}
      - repeat: 3
        steps:
          - {grab: crate}
          - wait_until: {body: crate, height: {min: 1}}
          - {drop: true}
          - wait_until: {body: crate, touching: floor, speed: {max: 0.1}}

expect:
  # The crate falls 1.75 m in 0.6 s.
  - {id: waits, event: picked_up, during: [0, 1.05], count: 0}
  - {event: picked_up, count: 3}
  - {event: dropped, count: 3}
