# Any rounding change sends these boxes elsewhere, so its golden has an ensemble beside it. It states no
# expectations: whatever `check --allow-drift` catches here, the ensemble caught.
description: 24 boxes tumble into a heap and freeze, while a hand hauls a heavy crate past them.
tags: [pile, freeze, drift]
duration: 4
world: {substeps: 2}

bodies:
  floor: {type: static, box: [30, 1, 30], position: [0, -0.5, 0]}
  crate: {box: [0.6, 0.6, 0.6], mass: 25, position: [4, 0.3, 0.5], carryable: true}

piles:
  boxes:
    count: 24
    pieces: [box]
    size: [0.5, 0.8]
    radius: 0.9
    mass: 10
    freeze: true
    limits: {jitter: off}   # They clatter as they land. The ensemble still compares how much.

players:
  ann:
    position: [4, 0, 2]
    bodiless: true
    script:
      - {grab: crate}
      - {at: 1, walk_to: [4, -2], speed: 2}

trace: {every: 20}
