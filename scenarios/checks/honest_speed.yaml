include: ../_floor.yaml
description: Five bodies get fast for a good reason, and none of that is a launch.
tags: [checks, launch]
duration: 1.5

bodies:
  # A heavy ball bats a light one to more than its own speed.
  bat: {sphere: 0.3, mass: 60, restitution: 0.9, position: [-2, 0.3, 0], velocity: [7, 0, 0], ccd: true}
  batted: {sphere: 0.3, mass: 0.2, restitution: 0.9, position: [0, 0.3, 0], ccd: true}
  # A wheel that spins takes off.
  wheel: {cylinder: {radius: 0.3, height: 0.2}, position: [0, 0.3, 4], rotation: [90, 0, 0], angular_velocity: [0, 0, 2000]}
  # A slow ram, near the hinge, swings a gate fast.
  post: {type: static, box: [0.1, 2, 0.1], position: [-0.1, 1, 10]}
  gate: {box: [3, 1.8, 0.1], mass: 10, position: [1.5, 1, 10]}
  ram: {type: kinematic, sphere: 0.1, position: [0.3, 1, 11], path: [{at: 1, position: [0.3, 1, 9.9]}]}
  kicked: {box: [0.4, 0.4, 0.4], position: [0, 0.2, -4]}
  dropped: {box: [0.4, 0.4, 0.4], position: [0, 5, -8], ccd: true}

joints:
  hinge: {type: hinge, body: gate, other: post, anchor: [0, 1, 10]}

timeline:
  - {at: 0.5, impulse: kicked, linear: [8, 0, 0]}

expect:
  - {body: batted, speed: {min: 8}, eventually: true}
  - {body: wheel, speed: {min: 3}, eventually: true}
  - {body: gate, speed: {min: 4}, eventually: true}
  - {body: kicked, speed: {min: 7}, eventually: true}
  - {body: dropped, speed: {min: 8}, eventually: true}
