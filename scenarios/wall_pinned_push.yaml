# A velocity spring sets the crate's velocity every tick, so against a wall it pushes with unlimited force.
# The gate notices that the crate is blocked, and limits the push. controls/gate_off.yaml takes it away.
description: A velocity spring holds a tilted crate against a thin wall for 5 s; it stays in front and is still.
tags: [wall, velocity_spring]
duration: 8
world: {solver_iterations: 1}  # A solver with time to spare would absorb the push, gate or no gate.

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  wall:  {type: static, box: [8, 4, 0.05], position: [0, 2, -2.5]}
  crate:
    box: [0.5, 0.5, 0.5]
    mass: 5
    position: [0, 1.5, -1.5]
    rotation: [20, 30, 10]     # Degrees about X, Y and Z. It meets the wall with a corner.
    ccd: true
    carryable: true

players:
  ann:
    carry: {model: velocity_spring, gate: when_blocked, max_hold_distance: 10}
    script:
      - {grab: crate}
      - {at: 0.5, hold_distance: 4.5, over: 0.3}   # A lunge, to a hold point 2 m behind the wall.

expect:
  - {id: in_front, body: crate, inside: {min: [-1, 0.5, -2.3], max: [1, 2.5, 0]}, always: true}
  - {id: pinned, body: crate, touching: wall, hold_point_distance: {min: 2}, during: [3, 8]}
  - {id: gated, player: ann, blocked: true, during: [3, 8]}
  - {id: still, body: crate, displacement: {max: 0.01}, during: [3, 8]}
