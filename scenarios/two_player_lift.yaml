# Each force spring pulls with at most 40 kg x 9.8 = 392 N, and the forces of several carriers add up.
description: One player cannot lift 60 kg; two can, and carry it at 0.8 m/s; one lets go and it sinks.
tags: [co-op, force_spring]
duration: 14

bodies:
  floor: {type: static, box: [30, 1, 30], position: [0, -0.5, 0]}
  crate: {box: [0.8, 0.8, 0.8], mass: 60, position: [0, 0.4, 0], carryable: true}

# They face each other across the crate, so their hold points meet above it, 1.5 m up.
players:
  ann:
    position: [-1.5, 0, 0]
    yaw: -90
    script:
      - {at: 0.5, grab: crate}
      - {at: 5, walk: [0, -0.8], for: 5}
  bob:
    position: [1.5, 0, 0]
    yaw: 90
    script:
      - {at: 2, grab: crate}
      - {at: 5, walk: [0, -0.8], for: 5}
      - {at: 11.5, drop: true}

expect:
  - {id: too_heavy_for_one, body: crate, carriers: 1, bottom: {max: 0.005}, during: [0.6, 2]}
  # Two springs of 800 N/m let 60 kg sag by 60 x 9.8 / 1600 = 0.3675 m.
  - {id: lifted, body: crate, height: {near: 1.1325, within: 0.005}, at: 5}
  - {id: clear_of_floor, body: crate, bottom: {min: 0.5}, during: [5, 11.5]}
  - {id: keeps_pace, body: crate, speed: {near: 0.8, within: 0.02}, during: [7, 10]}
  - {id: arrives, body: crate, inside: {min: [-0.1, 0, -4.1], max: [0.1, 2, -3.9]}, at: 11.5}
  - {id: sinks, body: crate, carriers: 1, bottom: {max: 0.005}, at: end}
  # These two events are for the first carrier and the last. Ann never lets go.
  - {event: picked_up, body: crate, count: 1}
  - {event: dropped, body: crate, count: 0}
