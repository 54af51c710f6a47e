include: ../_floor.yaml
description: A ragdoll is dragged by its torso. The arm that was detached stays behind, and the rest comes along.
tags: [ragdoll, joints, freeze]
duration: 4

piles:
  robot: {count: 1, pieces: ragdoll, size: [1.7, 1.7], tilt: 0, radius: 0, mass: 30, freeze: true, carryable: true}

timeline:
  - {at: 0.8, detach: robot_00_left_arm}

players:
  ann:
    position: [0, 0, 1.5]
    pitch: -30
    script:
      - {at: 1, grab: robot_00_torso}
      - {at: 1.5, walk: [0, 1], for: 2.5}

expect:
  - {id: at_rest, body: robot, frozen: true, at: 0.8}
  - {event: detached, body: robot_00_left_arm, count: 1}
  - {id: left_behind, body: robot_00_left_forearm, displacement: {max: 0.1}}
  - {id: comes_along, body: robot_00_right_forearm, displacement: {min: 1}}
trace: {every: 10}
