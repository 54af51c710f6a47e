include: ../_floor.yaml
description: A body of every shape is dropped, and rests on the floor at exactly its stated size.
tags: [shapes]
duration: 2

bodies:
  box:      {box: [0.6, 0.4, 0.6], position: [-5, 0.5, 0]}
  sphere:   {sphere: 0.3, position: [-3, 0.6, 0]}
  capsule:  {capsule: {radius: 0.15, height: 1}, position: [-1, 0.5, 0], rotation: [90, 0, 0]}
  cylinder: {cylinder: {radius: 0.3, height: 0.5}, position: [1, 0.5, 0]}
  pyramid:
    hull: [[-0.4, -0.1, -0.4], [0.4, -0.1, -0.4], [0.4, -0.1, 0.4], [-0.4, -0.1, 0.4], [0, 0.3, 0]]
    position: [3, 0.4, 0]
  dumbbell:
    compound:
      - {cylinder: {radius: 0.05, height: 0.8}, rotation: [0, 0, 90]}
      - {box: [0.2, 0.36, 0.36], position: [-0.4, 0, 0]}
      - {sphere: 0.18, position: [0.4, 0, 0]}
    position: [5, 0.5, 0]

expect:
  - {body: box, height: {near: 0.2, within: 0.001}}
  - {body: sphere, height: {near: 0.3, within: 0.001}}
  - {body: capsule, height: {near: 0.15, within: 0.001}}
  - {body: cylinder, height: {near: 0.25, within: 0.001}}
  - {body: pyramid, height: {near: 0.1, within: 0.001}}
  - {body: dumbbell, height: {near: 0.18, within: 0.001}}
