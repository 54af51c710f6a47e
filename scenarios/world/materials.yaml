include: ../_floor.yaml
description: Friction sets how far a box slides, restitution how high a ball bounces, and damping how a spin fades.
tags: [materials]
duration: 1.5

bodies:
  floor: {friction: 1, restitution: 1}   # Each is multiplied by the other body's.
  box: {box: [0.6, 0.2, 0.6], position: [0, 0.1, 0], velocity: [4, 0, 0], friction: 0.4}
  ball: {sphere: 0.2, position: [0, 1.425, 3], restitution: 0.6}
  top: {sphere: 0.2, position: [0, 20, -3], angular_velocity: [0, 360, 0], angular_damping: 1}

expect:
  # v² / (2 x 0.4 x 9.8) = 2.04 m, less half a tick at 4 m/s.
  - {id: slides, body: box, displacement: {near: 2.008, within: 0.01}, speed: {max: 0.001}}
  # It lands at 4.9 m/s and leaves at 0.6 times that, for a rise of 0.44 m.
  - {id: bounces, body: ball, bottom: {near: 0.44, within: 0.04}, at: 0.8}
  # 360 x (1 - 1/60)^60 = 131.3°/s.
  - {id: slows, body: top, spin: {near: 131.3, within: 0.1}, at: 1}
