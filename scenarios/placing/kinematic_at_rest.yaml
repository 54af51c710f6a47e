include: _box.yaml
description: A box that has landed cannot be shoved, until it is grabbed again.
tags: [landing]
duration: 4

bodies:
  box: {ray_support: true, kinematic_at_rest: true}

players:
  ann:
    script:
      - {at: 0.8, walk: [0, -1.5], for: 1.5}
      - {at: 2.5, grab: box}

expect:
  - {id: immovable, body: box, displacement: {max: 0}, during: [0.8, 2.5]}
  - {id: walked_into, player: ann, touching: box, at: 2.2}
  - {id: free_again, body: box, hold_point_distance: {max: 0.001}}
