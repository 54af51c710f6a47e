include: ../_crate.yaml
description: A ramp over the steps lifts the camera as smoothly as the crate, which stays steady in the view.
tags: [field, frames, force_spring]
duration: 5.5
world: {frame_rate: 144, interpolation: true}
trace: {every: 30}

bodies:
  step_1: {type: static, box: [2, 0.18, 0.3], position: [0, 0.09, -3.15]}
  step_2: {type: static, box: [2, 0.36, 0.3], position: [0, 0.18, -3.45]}
  step_3: {type: static, box: [2, 0.54, 0.3], position: [0, 0.27, -3.75]}
  step_4: {type: static, box: [2, 0.72, 0.3], position: [0, 0.36, -4.05]}
  step_5: {type: static, box: [2, 0.90, 0.3], position: [0, 0.45, -4.35]}
  step_6: {type: static, box: [2, 1.08, 0.3], position: [0, 0.54, -4.65]}
  step_7: {type: static, box: [2, 1.26, 0.3], position: [0, 0.63, -4.95]}
  step_8: {type: static, box: [2, 1.44, 0.3], position: [0, 0.72, -5.25]}
  step_9: {type: static, box: [2, 1.62, 0.3], position: [0, 0.81, -5.55]}
  landing: {type: static, box: [2, 1.8, 3], position: [0, 0.9, -7.2]}
  ramp:
    type: static
    hull: [[-1, 0, -2.7], [1, 0, -2.7], [-1, 0, -5.7], [1, 0, -5.7], [-1, 1.8, -5.7], [1, 1.8, -5.7]]

players:
  ann:
    pitch: 20
    script:
      - {grab: crate}
      - {at: 0.8, walk_to: [0, -6.3]}

expect:
  - {id: climbs, player: ann, height: {near: 1.8, within: 0.01}}
