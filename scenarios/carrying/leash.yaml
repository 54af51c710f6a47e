include: ../_crate.yaml
description: The leash slows a player who walks away from a load, halfway at 2.8 m, and never one who walks back.
tags: [leash, force_spring]
duration: 4

bodies:
  crate: {mass: 500}

players:
  ann:
    leash: {away_speed_at_limit: 0.25}
    script:
      - {grab: crate}
      - {walk: [0, 2], for: 3}
      - {walk: [0, -2], for: 1}

expect:
  - {id: slack, player: ann, speed: {near: 2, within: 0.001}, during: [0.1, 0.4]}
  # 2.8 m from the crate, the speed is halfway between 2 and 0.5 m/s.
  - id: halfway
    player: ann
    inside: {min: [-1, -1, 1.3], max: [1, 1, 1.33]}
    speed: {near: 1.25, within: 0.04}
    eventually: true
  - {id: at_the_limit, player: ann, speed: {near: 0.5, within: 0.001}, during: [1.5, 3]}
  - {id: free_to_return, player: ann, speed: {near: 2, within: 0.001}, during: [3.1, 4]}
