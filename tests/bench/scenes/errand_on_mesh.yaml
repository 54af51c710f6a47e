include: errand.yaml
description: The same on a grid of 25 cm quads, which measure.py writes.
bodies:
  floor: {box: null, mesh: {file: ../grid.obj}, position: [0, 0, 0]}
