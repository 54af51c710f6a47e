description: Loose boxes fall into a heap.
duration: 5

bodies:
  floor: {type: static, box: [40, 1, 40], position: [0, -0.5, 0]}

piles:
  box: {count: 36, box: [0.5, 0.5, 0.5], mass: 5, radius: 1.5}

# Boxes that tumble onto each other overlap and rattle. All is measured as usual, against wider limits.
limits: {penetration: {depth: 0.2}, jitter: 0.1}
