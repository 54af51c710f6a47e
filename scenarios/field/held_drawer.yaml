include: ../_floor.yaml
description: A player pulls a drawer to its stop and walks away. The drawer stays on its rails, and the hold breaks.
tags: [field, joints, leash, force_spring]
duration: 4
trace: {every: 12}

bodies:
  cabinet: {type: static, box: [0.7, 1.1, 0.6], position: [0, 0.55, -1.5]}
  drawer: {box: [0.6, 0.2, 0.5], mass: 5, position: [0, 1.2, -1.44], ccd: true, carryable: true}

joints:
  rails: {type: slider, body: drawer, other: cabinet, anchor: [0, 1.2, -1.44], axis: [0, 0, 1], range: [0, 0.4],
          friction: 10, break_force: 3000}

players:
  ann:
    eye_height: 1.2
    leash: {away_speed_at_limit: 1, break_distance: 3}
    script:
      - {grab: drawer}
      - {at: 0.5, walk: [0, 1.5], for: 3}

expect:
  - {id: stays_on, event: detached, body: drawer, count: 0}
  - {id: opens, body: drawer, displacement: {near: 0.4, within: 0.01}}
  - {id: lets_go, event: dropped, reason: leash_break, count: 1}
