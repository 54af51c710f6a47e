include: ../_crate.yaml
description: Walking toward a carryable crate nudges it away before the player gets there; a plain box gets no nudge.
tags: [push]
duration: 3

bodies:
  crate: {position: [0, 0.25, -2]}
  behind: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 0.25, 0.8], carryable: true}
  plain: {box: [0.5, 0.5, 0.5], mass: 20, position: [0.8, 0.25, -2]}

players:
  ann:
    push: {impulse: 8}
    script:
      - {walk: [0, -1.5], for: 3}

expect:
  # The push is 1.5 x 8 x (1.5 - d) / 1.5 N·s a tick. It beats 2.09 N·s of friction from d = 1.24 m, at 0.5 s.
  - {id: not_yet, body: crate, displacement: {max: 0.001}, at: 0.5}
  - {id: under_way, body: crate, displacement: {min: 0.05}, at: 0.75}
  # She would touch it at 0.6 m.
  - {id: kept_ahead, body: crate, relative_to: ann, inside: {min: [-0.05, 0, -2], max: [0.05, 1, -0.9]}, always: true}
  - {id: not_behind, body: behind, displacement: {max: 0.001}}
  - {id: not_carryable, body: plain, displacement: {max: 0.001}}
