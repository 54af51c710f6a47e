include: ../_floor.yaml
description: Three players turn a quarter. One plank tumbles, one keeps its heading and one follows the view.
tags: [orientation, force_spring]
duration: 4

anchors:
  plank: &plank {box: [1.2, 0.1, 0.3], mass: 8, carryable: true}
  turn: &turn {at: 0.5, look: {yaw: 90}, over: 1}

bodies:
  free:      {<<: *plank, position: [-5, 1.4, -1.5], angular_velocity: [0, 40, 0], angular_damping: 0}
  kept:      {<<: *plank, position: [0, 1.4, -1.5], angular_velocity: [0, 40, 0]}
  following: {<<: *plank, position: [5, 1.4, -1.5]}

players:
  ann: {position: [-5, 0, 0], script: [{grab: free}, *turn]}
  bob: {position: [0, 0, 0], carry: {orientation: keep}, script: [{grab: kept}, *turn]}
  cat:
    position: [5, 0, 0]
    carry: {orientation: follow_view}
    script: [{grab: following}, *turn, {at: 2.5, rotate: [0, 45, 0], over: 0.5}]

expect:
  - {id: spins_on, body: free, turned: {near: 160, within: 0.1}}
  - {id: keeps_heading, body: kept, turned: {max: 0.1}, at: end}
  - {id: follows_view, body: following, turned: {near: 90, within: 0.1}, at: 2.5}
  - {id: rotated, body: following, turned: {near: 135, within: 0.1}}
