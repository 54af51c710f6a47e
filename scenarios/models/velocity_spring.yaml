include: ../_crate.yaml
description: On a velocity spring, a crate stops spinning, does not sag, and keeps its speed when it is dropped.
tags: [velocity_spring]
duration: 3.2

bodies:
  crate: {position: [0, 1, -1.5], angular_velocity: [0, 200, 0]}

players:
  ann:
    carry: {model: velocity_spring}
    script:
      - {grab: crate}
      - {at: 1.5, walk: [3, 0], for: 1.5}
      - {drop: true}

timeline:
  - {at: 1, impulse: crate, angular: [0, 3, 0]}

expect:
  - {id: no_spin, body: crate, turned: {max: 0.01}, always: true}
  - {id: no_sag, body: crate, height: {near: 1.5, within: 0.0001}, during: [1, 3]}
  # The lag is v / follow_strength = 0.25 m, less the 0.05 m of one tick.
  - {id: trails, body: crate, hold_point_distance: {near: 0.2, within: 0.001}, during: [2.5, 3]}
  # 0.2 s into its fall it has 3 m/s along and 1.96 m/s down, less 2% of damping.
  - {id: flies_on, body: crate, held: false, speed: {near: 3.52, within: 0.02}}
