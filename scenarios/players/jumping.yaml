include: ../_floor.yaml
description: A jump at 5 m/s reaches a 1 m platform; under a low ceiling, it ends early.
tags: [walking]
duration: 2.5

bodies:
  platform: {type: static, box: [2, 1, 2], position: [0, 0.5, -2]}
  ceiling:  {type: static, box: [2, 0.05, 2], position: [4, 2.225, 0]}   # 0.4 m above Bob's head.

players:
  ann:
    script:
      - {at: 0.5, jump: 5}
      - {walk_to: [0, -2], speed: 2, background: true}
      - {at: 0.8, jump: 5}       # In the air, this does nothing.
  bob: {position: [4, 0, 0], script: [{at: 0.5, jump: 5}]}

expect:
  # v² / 2g = 1.276 m, less half a tick at 5 m/s.
  - {id: apex, player: ann, height: {near: 1.234, within: 0.002}, at: 1}
  - {id: on_top, player: ann, standing_on: platform, height: {near: 1, within: 0.001}}
  - {event: jumped, player: ann, count: 1}
  - {id: bumps_head, player: bob, height: {max: 0.401}, always: true}
  - {id: down_early, event: landed, player: bob, during: [0.5, 1], count: 1}
