# Each bounce is a change of velocity that the spring then takes back.
include: ../wall_pinned_push.yaml
description: A bouncy crate shakes against a bouncy wall, even with the gate on.
tags: [control, velocity_spring, wall]
duration: 4
world: {solver_iterations: null}

bodies:
  wall: {restitution: 0.7}
  crate: {restitution: 0.7}

expect:
  - {id: in_front, body: crate, inside: {min: [-1, 0.5, -2.5], max: [1, 2.5, 0]}, always: true}
expect_warning: it can shake against walls
expect_failure:
  - {check: jitter, body: crate}
trace: {every: 5}
