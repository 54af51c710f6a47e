include: falling_box_after.yaml
description: With grid snap and ray support, the box lands on the grid with no overlap.
tags: [claim, landing]

bodies:
  box: {position: [0.1, 4.4, 0.1], grid_snap: 0.5}

expect:
  - {id: on_grid, body: box, inside: {min: [-0.005, 1.399, -0.005], max: [0.005, 1.401, 0.005]}}
