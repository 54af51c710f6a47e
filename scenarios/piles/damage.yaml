include: ../_floor.yaml
description: Damage thaws a frozen box and pushes it a tick later; a box spawned and hit on one tick flies too.
tags: [freeze, damage]
duration: 3

bodies:
  old: &box {box: [0.5, 0.5, 0.5], mass: 40, position: [0, 0.25, 0], freeze: true}
  new: {<<: *box, mass: 2, position: [2, 0.25, 0]}

timeline:
  - {at: 1, damage: old, amount: 30, direction: [0, 1, 0]}
  - {at: 1, spawn: new}
  - {at: 1, damage: new, amount: 30, direction: [0, 1, 0]}

expect:
  - {event: unfrozen, body: old, reason: damage, count: 1}
  - {id: thawed_first, body: old, frozen: false, speed: {max: 0.2}, at: 1.017}
  # Whatever the mass, 2 + 30 x 0.1 = 5 m/s, less a tick of gravity.
  - {id: pushed, body: old, speed: {near: 4.837, within: 0.001}, at: 1.033}
  - {id: pushed_alike, body: new, speed: {near: 4.837, within: 0.001}, at: 1.033}
  - {event: frozen, body: old, count: 2}
trace: {every: 2}
