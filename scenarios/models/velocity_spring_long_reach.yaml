include: ../_crate.yaml
description: Sent 6 m away, a crate flies at the speed cap all the way; sent 9 m further, it is let go.
tags: [velocity_spring]
duration: 2.5

bodies:
  crate: {position: [0, 1.5, -1.5]}

players:
  ann:
    carry: {model: velocity_spring}
    script:
      - {grab: crate}
      - {at: 0.5, hold_distance: 7.5}

timeline:
  - {at: 2, teleport: ann, position: [9, 0, 0]}

expect_warning: a fast turn drops the body   # She does not turn.
expect:
  # 6 m x 12 /s asks for 72 m/s. The spring never slows an approach, so the last stretch is at 20 m/s too.
  - {id: at_the_cap, body: crate, speed: {near: 20, within: 0.001}, during: [0.52, 0.79]}
  - {id: settles, body: crate, hold_point_distance: {max: 0.001}, during: [1.6, 2]}
  - {event: dropped, reason: too_far, during: [2, 2.05], count: 1}
