include: ../_floor.yaml
description: A player pulls a door open and walks away. It stays on its hinge, the hold breaks, and its spring shuts it.
tags: [field, joints, leash, force_spring]
duration: 7
trace: {every: 20}

bodies:
  post: {type: static, box: [0.1, 2, 0.1], position: [-0.55, 1, -1.5]}
  door: {box: [0.9, 1.9, 0.05], mass: 20, position: [0, 1, -1.5], carryable: true}

joints:
  hinge: {type: hinge, body: door, other: post, anchor: [-0.47, 1, -1.5], range: [-90, 0],
          spring: {stiffness: 40, damping: 25}}

players:
  ann:
    eye_height: 1
    leash: {away_speed_at_limit: 1, break_distance: 3}
    script:
      - {grab: door}
      - {at: 0.5, walk: [0, 1.5], for: 3}

expect:
  - {id: opens, body: door, turned: {min: 45}, eventually: true}
  - {id: lets_go, event: dropped, reason: leash_break, count: 1}
  - {id: shuts, body: door, turned: {max: 2}}
