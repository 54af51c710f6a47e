include: ../_crate.yaml
description: Pulled in to the chest, one crate enters its carrier and falls clear; the other stops at the capsule.
tags: [collision]
duration: 4

bodies:
  other: {box: [0.5, 0.5, 0.5], mass: 20, position: [3, 0.25, -1.5], carryable: true}

players:
  ann:
    script:
      - {grab: crate}
      - {at: 0.5, hold_distance: 0.2, over: 1}
      - {at: 3, drop: true}      # It keeps passing through her until the two are apart.
  bob:
    position: [3, 0, 0]
    carry: {collide_with_carrier: true}
    script:
      - {grab: other}
      - {at: 0.5, hold_distance: 0.2, over: 1}

expect:
  - {id: enters, body: crate, inside: {min: [-0.01, 1.2, -0.21], max: [0.01, 1.3, -0.19]}, at: 3}
  - {id: falls_straight, body: crate, inside: {min: [-0.01, 0.24, -0.21], max: [0.01, 0.26, -0.19]}}
  - {id: not_pushed, player: ann, displacement: {max: 0.001}, always: true}
  # The capsule's radius and half the crate make 0.6 m.
  - {id: stops, body: other, touching: bob, inside: {min: [2.9, 1, -0.61], max: [3.1, 1.5, -0.59]}, at: 3}
