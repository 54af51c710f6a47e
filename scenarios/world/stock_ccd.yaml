include: ../_floor.yaml
description: With the engine's own CCD, a thin wall stops a ball that moves five times its radius a tick.
tags: [wall]
duration: 1

bodies:
  wall: {type: static, box: [6, 4, 0.05], position: [0, 2, -2.5]}
  ball: {sphere: 0.1, position: [0, 1.5, -0.25], velocity: [0, 0, -30], ccd: stock}

expect:
  - {id: stopped, body: ball, inside: {min: [-3, 0, -2.5], max: [3, 3, 3]}, always: true}
