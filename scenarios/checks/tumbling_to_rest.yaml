include: ../_floor.yaml
description: A pill is sent tumbling end over end. It hops several times a second, but only on the energy that it began with.
tags: [checks, jitter]
duration: 2

bodies:
  pill: {capsule: {radius: 0.07, height: 0.2}, position: [0, 0.1, 0], rotation: [0, 0, 90], velocity: [3, 0, 0], angular_velocity: [0, 0, -600]}

expect:
  - {id: still_hopping, body: pill, height: {min: 0.095}, during: [0.8, 1.2], eventually: true}
