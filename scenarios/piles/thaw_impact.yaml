include: ../_floor.yaml
description: A frozen box shrugs off a slow ball, and is knocked loose by a fast one.
tags: [freeze]
duration: 2.5

bodies:
  tapped: &box {box: [0.6, 0.6, 0.6], mass: 10, position: [-2, 0.3, 0], freeze: {thaw_impact: 40}}
  struck: {<<: *box, position: [2, 0.3, 0]}
  slow: &ball {sphere: 0.2, mass: 10, position: [-2, 0.3, 0.7], velocity: [0, 0, -2]}   # 20 N·s.
  fast: {<<: *ball, position: [2, 0.3, 0.7], velocity: [0, 0, -6]}                      # 60 N·s.

timeline:
  - {at: 0.5, spawn: slow}
  - {at: 0.5, spawn: fast}

expect:
  - {id: tap_lands, body: tapped, touching: slow, eventually: true}
  - {id: unmoved, body: tapped, frozen: true, during: [0.5, end]}
  - {event: unfrozen, body: struck, reason: impact, count: 1}
  - {id: knocked_away, body: struck, displacement: {min: 0.3}}
