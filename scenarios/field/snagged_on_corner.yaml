include: ../_crate.yaml
description: A fast turn in the open keeps the hold. When the crate snags and the player walks on, the hold breaks.
tags: [field, leash, force_spring]
duration: 7

bodies:
  corner:
    type: static
    compound: [{box: [0.2, 3, 2], position: [0, 0, -0.9]}, {box: [1, 3, 0.2], position: [-0.4, 0, 0]}]
    position: [4, 1.5, -0.7]

players:
  ann:
    leash: {away_speed_at_limit: 1, auto_drop: true}   # Nothing slows her down.
    script:
      - {grab: crate}
      - {at: 0.7, look: {yaw: 360}, over: 0.5}
      - {at: 2, walk: [2.5, 0], for: 5}

expect:
  - {id: survives_turn, body: crate, held: true, during: [0.1, 4]}
  - {id: snagged, body: crate, touching: corner, at: 5}
  # She is 6 m from the crate at X = 9.46, which she passes at 5.8 s.
  - {id: breaks, event: dropped, reason: leash_break, during: [5.7, 6], count: 1}
