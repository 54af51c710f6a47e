include: ../_crate.yaml
description: A grab takes what the ray meets, or else the nearest body in range; with nothing in range it fails.
tags: [pickup]
duration: 3

bodies:
  crate:  {box: [0.8, 0.8, 0.8], position: [0, 0.4, -2.5]}   # Tall enough to meet the ray, 0.5 m up.
  near:   {box: [0.4, 0.4, 0.4], mass: 5, position: [1.2, 0.2, 0], carryable: true}
  beyond: {box: [0.4, 0.4, 0.4], mass: 5, position: [2.2, 0.2, 0], carryable: true}

players:
  ann:
    script:
      - {at: 0.1, grab: auto}
      - {at: 0.15, grab: near, may_fail: true}
      - {at: 0.2, drop: true}
      - {look: {yaw: 180}}
      - {at: 1, grab: auto}
      - {at: 1.05, drop: true}
      - {at: 2.5, grab: auto, may_fail: true}
      - {grab: crate, may_fail: true}

timeline:
  - {at: 2, teleport: ann, position: [-5, 0, 0]}

expect:
  - {id: by_ray, body: crate, held: true, at: 0.15}
  - {event: grab_failed, body: near, reason: hands_full, count: 1}
  - {id: by_nearness, body: near, held: true, at: 1.05}
  - {event: grab_failed, reason: nothing_in_range, count: 1}
  - {event: grab_failed, body: crate, reason: out_of_range, count: 1}
