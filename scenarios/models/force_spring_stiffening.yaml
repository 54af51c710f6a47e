description: Beyond 3 m from the hold point, a force spring is three times as stiff.
tags: [force_spring]
duration: 6

bodies:
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 0, -1.5], carryable: {carry_damping: 0}}

players:
  hand:
    bodiless: true
    carry: {spring_constant: 20, damping_constant: 70}   # So soft that the crate would hang 9.8 m down.
    script:
      - {grab: crate}

expect:
  # 20 x 9.8 / (3 x 20) = 3.267 m.
  - {id: hangs, body: crate, hold_point_distance: {near: 3.267, within: 0.005}}
trace: {every: 5}
