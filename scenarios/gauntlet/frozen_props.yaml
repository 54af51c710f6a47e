include: _lunge.yaml
description: Any load meets a thin panel and a post that have frozen where they stand, and that a blow may thaw.
tags: [gauntlet, guarded, freeze]

bodies:
  panel: {box: [1.5, 2.4, 0.1], mass: 10, position: [0, 1.2, -2.7], freeze: true}
  post: {box: [0.1, 2.4, 0.1], mass: 10, position: [1.2, 1.2, -2], freeze: true}

players:
  ann:
    script:
      - {grab: load}
      - {at: 0.2, hold_distance: 3.5, over: 0.1}   # They are frozen by then.

vary:
  bodies.panel: {box: [0.5..2, 2.4, 0.03..0.3 log], rotation: [0, -30..30, 0], mass: 1..40 log}
  bodies.panel.freeze: {one_of: [true, {thaw_impact: 1..50 log}]}
  bodies.post.position: [0.8..1.5, 1.2, -2.1..-1]
