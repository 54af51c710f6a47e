include: ../_floor.yaml
description: With 300 N, a player shoves a 30 kg box along, and is stopped by a 60 kg one.
tags: [push]
duration: 4

# Friction is 0.8 x 0.8 x 9.8 = 6.3 N per kg: 188 N for one box and 376 N for the other.
bodies:
  light: &box {box: [1, 1, 1], mass: 30, position: [-2, 0.5, -1.5]}
  heavy: {<<: *box, mass: 60, position: [2, 0.5, -1.5]}

players:
  ann: {position: [-2, 0, 0], script: &walk [{walk: [0, -1], for: 4}]}
  bob: {position: [2, 0, 0], script: *walk}

expect:
  - {id: gives_way, body: light, displacement: {min: 2.5}}
  - {id: stands_firm, body: heavy, displacement: {max: 0.005}}
  - {id: stopped, player: bob, touching: heavy, speed: {max: 0.01}, during: [1, end]}
