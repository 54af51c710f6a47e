include: ../_floor.yaml
description: A player's 70 kg tips a seesaw against a 60 kg box.
tags: [push, joints]
duration: 3

bodies:
  plank: {box: [4, 0.1, 1], mass: 20, position: [0, 0.3, 0]}
  box: {box: [0.5, 0.5, 0.5], mass: 60, position: [-1.5, 0.6, 0]}

joints:
  pivot: {type: hinge, body: plank, other: floor, anchor: [0, 0.3, 0], axis: [0, 0, 1], collide: true}

players:
  ann: {position: [1.5, 0.35, 0]}

expect:
  # Her end comes down by 0.25 m in 2 m, which is 7.2°.
  - {id: tipped, body: plank, turned: {near: 7.2, within: 0.2}}
  - {id: box_goes_up, body: box, height: {min: 0.75}}
  - {id: rides_it_down, player: ann, standing_on: plank, height: {max: 0.2}}
