include: ../_floor.yaml
description: The rays cover a whole tick's fall, so a small box at 40 m/s lands flush on a 2 cm shelf.
tags: [landing]
duration: 1

bodies:
  shelf: {type: static, box: [2, 0.02, 2], position: [0, 0.99, 0]}
  box: {box: [0.2, 0.2, 0.2], position: [0, 2.1, 0], velocity: [0, -40, 0], ray_support: true}   # 0.67 m a tick.

limits: {peak_penetration: 0.001}
expect:
  - {id: on_the_shelf, body: box, bottom: {near: 1, within: 0.001}, during: [0.05, end]}
