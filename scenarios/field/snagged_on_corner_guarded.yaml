include: snagged_on_corner.yaml
description: Guarded, a fast turn keeps the hold, and a crate that snags is let go with no leash.
tags: [field, guarded]

players:
  ann: {leash: null, carry: {model: guarded}}

expect:
  - {id: survives_turn, body: crate, held: true, during: [0.1, 4]}
  - {id: snagged, body: crate, touching: corner, at: 4.2}
  # The crate stops at X = 3.65. It is 2.5 m from her eye at 4.26 s, and she holds on for half a second.
  - {id: breaks, event: dropped, reason: snagged, during: [4.7, 4.8], count: 1}
