# Format 1, with every kind of key. Never edit this file or its golden: later releases must read both as they are.
format: 1
description: A little of everything.
tags: [format]
duration: 0.2
world: {tick_rate: 50, substeps: 2, gravity: [0, -9.8, 0], seed: 2, solver_iterations: 12, ambient_damping: 0.1, jiggle: true}
anchors: [&light {mass: 2, friction: 0.5, restitution: 0.1, angular_damping: 0.2}]
bodies:
  floor: {type: static, mesh: {vertices: [[-30, 0, -30], [30, 0, -30], [0, 0, 30]], triangles: [[0, 1, 2]]}, layers: [default, level]}
  lift: {type: kinematic, cylinder: {radius: 1, height: 0.2}, position: [5, 0.1, 0], loop: true, path: [{at: 1, position: [5, 1, 0], rotation: [0, 90, 0], ease: smooth}]}
  crate:
    <<: *light
    box: [0.4, 0.4, 0.4]
    position: [0, 1.5, -1.5]
    ccd: true
    carryable: {max_carriers: 1, carry_damping: 6, jiggle_frequency: 25, has_glow: true, ignore_layers_when_carried: props}
  ball: {sphere: 0.2, position: [-3, 1, 0], velocity: [0, 0, 1], angular_velocity: [90, 0, 0], layers: props, collides_with: level}
  peg: {capsule: {radius: 0.1, height: 0.5}, position: [-5, 3, 0], freeze: {delay: 0.2, thaw_load: 50, thaw_impact: off}}
  gem: {hull: [[0, 0.3, 0], [0.3, -0.1, 0], [-0.2, -0.1, 0.2], [-0.2, -0.1, -0.2]], position: [-5, 2, 0], ray_support: true}
  tool: {compound: [{box: [0.6, 0.1, 0.1]}, {sphere: 0.1, position: [0.3, 0, 0]}], position: [3, 1, -3], grid_snap: 0.5, kinematic_at_rest: true}
piles:
  heap: {count: 2, pieces: [hull, compound], size: [0.3, 0.4], flatness: 0.2, radius: 1, tilt: 5, position: [0, 0, -8], freeze: true}
joints:
  chain: {type: hinge, body: gem, other: peg, anchor: [-5, 2.5, 0], axis: [1, 0, 0], range: [-10, 10]}
players:
  ann:
    carry: {model: velocity_spring, gate: always, orientation: follow_view, grip: [0, 0.1, 0], damping_frame: carrier, max_release_speed: 7}
    leash: {enabled: true, soft_distance: 1, hard_distance: 2}
    push: {impulse: 4}
    line: {color: [1, 0, 0]}
    script:
      - {grab: auto}
      - {walk_to: [0, 5], speed: 2, timeout: 0.1, may_fail: true, background: true}
      - {repeat: 2, steps: [{look: {yaw: 5, pitch: 5}, over: 0.02}, {rotate: [0, 10, 0]}, {hold_distance: 1.4}]}
      - {wait_until: {body: crate, held: true}}
      - {jump: 2}
      - {at: 0.14, throw: 3}
      - {walk: [1, 0], for: 0.02, relative_to: lift}
      - {drop: true}
      - {wait: 1}
timeline:
  - {at: 0.02, spawn: tool}
  - {at: 0.04, impulse: ball, linear: [1, 0, 0], angular: [0, 0.01, 0]}
  - {at: 0.06, damage: heap, amount: 5, direction: [0, 1, 0]}
  - {at: 0.08, detach: chain}
  - {at: 0.1, teleport: peg, position: [-7, 3, 0]}
  - {at: 0.12, remove: ball}
limits: [{jitter: 0.004, floating: on}, {penetration: {depth: 0.03, for: 0.1}, peak_penetration: off, during: [0, end]}]
expect:
  - {event: dropped, body: crate, player: ann, reason: throw, count: 1}
  - {player: ann, grounded: false, eventually: true}
  - {id: high, body: crate, height: {near: 9, within: 1}, at: end}
expect_failure: [{check: expect, id: high}]
allow_failure: [jitter]
trace: {every: 2}
tolerance: {position: 0.002, rotation: 0.2}
