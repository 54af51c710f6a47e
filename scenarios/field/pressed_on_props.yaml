include: ../_floor.yaml
description: Held boxes are pressed down on a static, a frozen and a loose prop. Nothing sinks in or shakes.
tags: [field, spring_raycast, freeze]
duration: 4
world: {solver_iterations: 1}   # So that the carry model has to do the work.

anchors:
  prop: &prop {box: [1, 0.6, 1], mass: 5}
  box: &box {box: [0.4, 0.4, 0.4], mass: 20, ccd: true, carryable: true}
  carry: &carry {model: spring_raycast}
  press: &press [{grab: auto}, {at: 0.5, look: {pitch: -55}, over: 0.5}]

bodies:
  fixed:  {<<: *prop, position: [-4, 0.3, -1], type: static, mass: null}
  frozen: {<<: *prop, position: [0, 0.3, -1], freeze: true}
  loose:  {<<: *prop, position: [4, 0.3, -1]}
  first:  {<<: *box, position: [-4, 1.5, -1.5]}
  second: {<<: *box, position: [0, 1.5, -1.5]}
  third:  {<<: *box, position: [4, 1.5, -1.5]}

players:
  ann: {position: [-4, 0, 0], carry: *carry, script: *press}
  bob: {position: [0, 0, 0], carry: *carry, script: *press}
  cat: {position: [4, 0, 0], carry: *carry, script: *press}

expect:
  - {id: on_static, body: first, touching: fixed, hold_point_distance: {min: 0.3}, during: [1.5, end]}
  - {id: on_frozen, body: second, touching: frozen, hold_point_distance: {min: 0.3}, during: [1.5, end]}
  - {id: on_loose, body: third, touching: loose, hold_point_distance: {min: 0.3}, during: [1.5, end]}
