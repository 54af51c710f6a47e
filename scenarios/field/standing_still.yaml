include: ../_floor.yaml
description: Players stand on a 40° slope, press into a 30° corner and ride a lift. None slides, shakes or sinks.
tags: [field, walking, deck]
duration: 4

bodies:
  slope: {type: static, box: [3, 0.2, 4], position: [-6, 1.5, 0], rotation: [40, 0, 0]}
  left:  {type: static, box: [0.1, 3, 4], position: [-0.518, 1.5, -1.068], rotation: [0, -15, 0]}
  right: {type: static, box: [0.1, 3, 4], position: [0.518, 1.5, -1.068], rotation: [0, 15, 0]}
  lift:  {type: kinematic, box: [2, 0.2, 2], position: [6, 0.1, 0], path: [{at: 4, position: [6, 8.1, 0], ease: smooth}]}

players:
  ann: {position: [-6, 1.75, 0]}
  bob: {position: [0.1, 0, 0], script: [{walk: [0.3, -3], for: 4}]}
  cat: {position: [6, 0.2, 0]}

limits: {jitter: 0.0001, peak_penetration: 0.001}
expect:
  - {id: on_slope, player: ann, standing_on: slope, displacement: {max: 0.00001}, during: [0.2, end]}
  - {id: in_corner, player: bob, touching: left, displacement: {max: 0.00001}, during: [1, end]}
  - {id: on_lift, player: cat, relative_to: lift, standing_on: lift, displacement: {max: 0.00001}, always: true}
  - {id: goes_up, player: cat, height: {near: 8.2, within: 0.001}}
