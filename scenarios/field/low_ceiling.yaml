include: ../_floor.yaml
description: >-
  Ann crouches through a duct with a tall box, and cannot stand up in it. Beyond it she can, but the ceiling is too low
  for the box, which stays below it and keeps still.
tags: [field, guarded]
duration: 8
trace: {every: 30}

bodies:
  duct:    {type: static, box: [4, 0.2, 2], position: [0, 1.6, -4]}   # 1.5 m of headroom.
  ceiling: {type: static, box: [4, 0.2, 5], position: [0, 1.95, -7.5]}  # 1.85 m.
  box: {box: [0.4, 0.9, 0.4], mass: 5, position: [0, 0.45, -1.5], carryable: true}

players:
  ann:
    carry: {model: guarded, orientation: keep}
    script:
      - {grab: box}
      - {crouch: true, over: 0.3}
      - {at: 0.8, walk_to: [0, -4], speed: 2}
      - {crouch: false, over: 0.3}
      - {at: 4, walk_to: [0, -6.5], speed: 2}

expect:
  - {id: stays_down, player: ann, crouched: true, during: [0.4, 4]}
  - {id: stands_up, player: ann, crouched: false, during: [5.5, 8]}
  - {id: stays_below, body: box, held: true, height: {max: 1.405}, during: [4, 8]}
  - {id: keeps_still, body: box, touching: ceiling, speed: {max: 0.001}, tilt: {max: 5}, during: [6.5, 8]}
