include: ../_floor.yaml
description: A ball joint swings as a pendulum, a hinge stops at the end of its range, and a cone holds a rod up.
tags: [joints]
duration: 2.2

bodies:
  bar:  {box: [0.1, 1.5, 0.1], position: [0.1302, 2.2614, 0], rotation: [0, 0, 10], angular_damping: 0}
  door: {box: [1, 2, 0.05], mass: 10, position: [3.5, 1.1, 0]}
  rod:  {box: [0.1, 1, 0.1], position: [-3, 1.5, 0], angular_velocity: [0, 0, 60]}

joints:
  pivot:  {type: ball, body: bar, other: floor, anchor: [0, 3, 0]}
  hinge:  {type: hinge, body: door, other: floor, anchor: [3, 1.1, 0], range: [0, 60]}
  socket: {type: cone, body: rod, other: floor, anchor: [-3, 1, 0], swing: 30}

timeline:
  - {at: 0.1, impulse: door, linear: [0, 0, -8]}

expect:
  # Hung by its end, a 1.5 m bar swings like a 1 m pendulum: across in pi x sqrt(1 / 9.8) = 1.0 s.
  - {id: swings, body: bar, turned: {near: 20, within: 0.3}, at: 1}
  - {id: opens, body: door, turned: {near: 60, within: 1}, eventually: true}
  - {id: no_further, body: door, turned: {max: 62}, always: true}
  - {id: leans, body: rod, turned: {near: 30, within: 1}}
