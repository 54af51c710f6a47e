include: ../_floor.yaml
description: 45 kg is too much for a strength of 40, and not for the same strength times 1.5.
tags: [force_spring]
duration: 4

bodies:
  left:  &crate {box: [0.6, 0.6, 0.6], mass: 45, position: [-2, 0.3, -1.5], carryable: true}
  right: {<<: *crate, position: [2, 0.3, -1.5]}

players:
  ann: {position: [-2, 0, 0], script: [{grab: left}]}
  bob: {position: [2, 0, 0], carry: {max_force_multiplier: 1.5}, script: [{grab: right}]}

expect:
  - {id: stays_down, body: left, held: true, bottom: {max: 0.001}, during: [0.1, end]}
  # 45 x 9.8 / 800 = 0.551 m of sag.
  - {id: lifted, body: right, height: {near: 0.949, within: 0.002}}
