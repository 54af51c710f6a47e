# A slide along a wall looks like success to a gate that judges the whole velocity. This one judges the change.
include: ../_crate.yaml
description: A crate is dragged to and fro along a thin wall; the gate holds, and opens once the crate is free.
tags: [velocity_spring, wall]
duration: 7

bodies:
  wall: {type: static, box: [12, 4, 0.05], position: [0, 2, -2.5]}
  crate: {mass: 5, position: [0, 1.5, -1.5], rotation: [20, 30, 10]}

players:
  ann:
    carry: {model: velocity_spring, max_hold_distance: 10}
    script:
      - {grab: crate}
      - {at: 0.3, hold_distance: 4, over: 0.7}
      - repeat: 2
        steps:
          - {walk: [3, 0], for: 1}
          - {walk: [-3, 0], for: 1}
      - {hold_distance: 1.5, over: 0.3}

expect:
  - {id: gated, player: ann, blocked: true, during: [1, 5]}
  - {id: slides, body: crate, touching: wall, displacement: {min: 1}, eventually: true, during: [1, 2.2]}
  - {id: no_flicker, event: blocked, count: 1}
  - {id: free_again, player: ann, blocked: false, hold_point_distance: {max: 0.01}}
