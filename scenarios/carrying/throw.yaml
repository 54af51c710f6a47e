include: ../_crate.yaml
description: A ball thrown at 10 m/s and 45° follows the textbook arc.
tags: [throw, velocity_spring]
duration: 2.3

bodies:
  crate: null
  ball: {sphere: 0.15, position: [0, 0.15, -1.5], ccd: true, carryable: {normal_damping: 0}}

players:
  ann:
    pitch: 45                    # The hold point is at [0, 2.561, -1.061].
    carry: {model: velocity_spring}
    script:
      - {grab: ball}
      - {at: 1, throw: 10}

expect:
  - {event: thrown, body: ball, count: 1}
  - {event: dropped, reason: throw, count: 1}
  # After 1 s: 7.071 m along, and 7.071 - 4.9 x 61 / 60 = 2.089 m up, as 60 Euler steps have it.
  - {id: arc, body: ball, inside: {min: [-0.001, 4.645, -8.137], max: [0.001, 4.655, -8.127]}, at: 2}
