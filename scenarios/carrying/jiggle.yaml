description: An idle crate gets a small kick 1.5 times a second, and none while it is held.
tags: [jiggle]
duration: 4
world: {gravity: [0, 0, 0], seed: 7, jiggle: true}   # Afloat, so that each kick can be read from the speed.

bodies:
  idle:  &crate {box: [0.4, 0.4, 0.4], mass: 2, position: [3, 1.5, 0], carryable: {normal_damping: 0}}
  quiet: {<<: *crate, position: [-3, 1.5, 0], carryable: {jiggle_amount: 0}}
  held:  {<<: *crate, position: [0, 1.5, -1.5]}

players:
  hand: {bodiless: true, script: [{grab: held}]}

expect:
  - {id: waits, body: idle, speed: {max: 0}, during: [0, 0.65]}
  # 0.2 N·s on 2 kg, at 0.667 s. The angular kick is 0.04 N·m·s on 0.0533 kg·m², or 43°/s.
  - {id: kicked, body: idle, speed: {near: 0.1, within: 0.0001}, spin: {near: 42, within: 2}, during: [0.7, 1.3]}
  - {id: awake, body: idle, asleep: false, always: true}
  - {id: switched_off, body: quiet, displacement: {max: 0}, asleep: true}
  - {id: not_while_held, body: held, displacement: {max: 0.000001}, always: true}
trace: {every: 5}
