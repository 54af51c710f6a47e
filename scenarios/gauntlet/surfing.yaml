include: _load.yaml
description: Ann stands on a crate, and grabs it again in each jump. She never gets higher than two jumps take her.
tags: [gauntlet, guarded, collision]

duration: 4

bodies:
  load: {position: [0, 0.2, 0]}

players:
  ann:
    position: [0, 0.4, 0]
    pitch: -90
    script:
      - {wait: 0.1}
      - repeat: 30
        may_fail: true
        steps: [{jump: 4}, {wait: 0.05}, {grab: load}, {wait: 0.25}, {drop: true}, {wait_until: {player: ann, grounded: true}, timeout: 0.5}]

allow_failure: script

expect:
  - {id: no_climb, player: ann, height: {max: 2.2}, always: true}   # A jump at 4 m/s gains 0.82 m.

vary:
  bodies.load.rotation: [0, -180..180, 0]
  bodies.load: {one_of: [{box: [0.6..1.5, 0.4, 0.6..1.5]}, {cylinder: {radius: 0.3..0.75, height: 0.4}}]}
  bodies.load.mass: 2..40 log
  players.ann.hold_distance: 1.4..2.1
  players.ann.carry.collide_with_carrier: {one_of: [true, false]}
  players.ann.script.1.steps.1.wait: 0..0.15
  players.ann.script.1.steps.3.wait: 0.05..0.45
