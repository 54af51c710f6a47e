include: ../_floor.yaml
description: A mallet balances about its center of mass, not its origin, and a heavy crate stands on a light tile.
tags: [shapes]
duration: 2

bodies:
  table: {type: static, box: [2, 1, 2], position: [-1, 0.5, 0]}
  # The head holds 95% of the volume, so the center of mass is 0.19 m from the origin, and over the table.
  mallet:
    compound:
      - {box: [0.1, 0.1, 0.2], position: [-0.2, 0, 0]}
      - {box: [0.3, 0.018, 0.018]}
    mass: 1
    position: [0.1, 1.05, 0]
  tile: {box: [0.3, 0.02, 0.3], mass: 0.02, position: [3, 0.01, 0]}
  crate: {box: [0.5, 0.5, 0.5], mass: 80, position: [3, 0.27, 0]}

expect:
  - {id: balances, body: mallet, displacement: {max: 0.0005}}
  - {id: is_borne, body: crate, displacement: {max: 0.0005}}
trace: {every: 20}
