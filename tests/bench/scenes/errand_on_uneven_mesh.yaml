include: errand.yaml
description: The same on such a grid with dents of up to 2 mm.
bodies:
  floor: {box: null, mesh: {file: ../grid_uneven.obj}, position: [0, 0, 0]}
