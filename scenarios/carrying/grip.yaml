include: ../_floor.yaml
description: Two players take an end each of a beam, which stays level; when one lets go, that end comes down.
tags: [orientation, co-op, force_spring]
duration: 6

bodies:
  beam: {box: [3, 0.2, 0.3], mass: 30, position: [0, 0.1, -1.5], carryable: true}

players:
  ann: {position: [-1.4, 0, 0], carry: {grip: [-1.4, 0, 0]}, script: [{grab: beam}]}
  bob: {position: [1.4, 0, 0], carry: {grip: [1.4, 0, 0]}, script: [{grab: beam}, {at: 2.5, drop: true}]}

expect:
  # Each end sags by 15 x 9.8 / 800 = 0.184 m.
  - {id: level, body: beam, height: {near: 1.316, within: 0.001}, turned: {max: 0.1}, at: 2.5}
  # One end is 1.3 m up and the other on the floor, 2.9 m along the beam.
  - {id: one_end_down, body: beam, touching: floor, turned: {near: 25, within: 2}}
