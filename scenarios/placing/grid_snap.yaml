include: _box.yaml
description: A box that is let go askew lands square, on the nearest point of a 0.5 m grid.
tags: [landing]
duration: 2

bodies:
  box: {rotation: [0, 25, 0], ray_support: true, grid_snap: 0.5}

players:
  ann:
    script:
      - {grab: box}
      - {walk_to: [0.85, -0.15]}
      - {at: 1, drop: true}

expect:
  - {id: off_grid, body: box, inside: {min: [0.84, 0.5, -1.66], max: [0.86, 1.6, -1.64]}, at: 1.3}
  - {id: on_grid, body: box, inside: {min: [0.999, 0.249, -1.501], max: [1.001, 0.251, -1.499]}}
  - {id: square, body: box, turned: {near: 25, within: 0.01}}
