include: ../_floor.yaml
description: The default push moves a 0.4 kg carton along, no faster than the player walks.
tags: [push]
duration: 1.5

bodies:
  carton: {box: [0.3, 0.1, 0.3], mass: 0.4, position: [0, 0.05, -1.8], carryable: true}

players:
  ann: {script: [{walk: [0, -2], for: 1}]}

expect:
  - {id: pushed, body: carton, displacement: {min: 1}}
  - {id: walking_pace, body: carton, speed: {max: 2}, always: true}
trace: {every: 5}
