include: ../_floor.yaml
description: With ray support, a box dropped from 3 m lands on another with no tick of overlap.
tags: [claim, landing]
duration: 2

bodies:
  base: {box: [1, 1, 1], mass: 10, position: [0, 0.5, 0]}
  box: {box: [0.8, 0.8, 0.8], mass: 10, position: [0, 4.4, 0], ray_support: true, limits: {peak_penetration: 0.001}}

expect:
  - {id: landed, body: box, bottom: {near: 1, within: 0.001}, speed: {max: 0.001}}
trace: {every: 1}
