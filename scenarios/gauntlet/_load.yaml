# What every hunt of the gauntlet shares: Ann, who holds any load at any tick rate. scripts/gauntlet runs them all.
duration: 1.2
golden: off
world: {jiggle: false}

bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load: {box: [0.4, 0.3, 0.5], mass: 5, position: [0, 1.5, -1.5], carryable: true}

players:
  ann:
    carry: {model: guarded, damping_frame: carrier}

# Random flicks are a shake of their own, so only pinned.yaml judges jitter.
limits: {jitter: off}

# To let go of a load that is stuck is a right answer. The metric `dropped` counts how often.
allow_failure:
  - {check: script, other: load}

vary:
  world.tick_rate: {one_of: [30, 30, 30, 50, 60, 60, 60, 120, 240]}
  players.ann.carry.orientation: {one_of: [free, keep, follow_view]}
  bodies.load.mass: 0.1..40 log
  bodies.load.rotation: {one_of: [[0, 0, 0], [-180..180, -180..180, -180..180], [-180..180, -180..180, -180..180]]}
  bodies.load.ccd: {one_of: [true, false]}
  bodies.load.friction: 0.1..1
  bodies.load.restitution: {one_of: [0, 0, 0..0.8]}
  bodies.load:
    one_of:
      - box: [0.1..1.5 log, 0.1..1.5 log, 0.1..1.5 log]
      - box: [0.1..0.3, 0.1..0.3, 0.1..1.5]
      - sphere: 0.05..0.75 log
      - one_of: [{capsule: {radius: 0.05..0.15, height: 0.3..1.5}}, {capsule: {radius: 0.15..0.4, height: 0.8..1.5}}]
      - cylinder: {radius: 0.05..0.75 log, height: 0.1..1.5 log}
      - hull:
          - [0.05..0.75 log, -0.05..0.05, -0.05..0.05]
          - [-0.75..-0.05, -0.05..0.05, -0.05..0.05]
          - [-0.05..0.05, 0.05..0.4 log, -0.05..0.05]
          - [-0.05..0.05, -0.4..-0.05, -0.05..0.05]
          - [-0.05..0.05, -0.05..0.05, 0.05..0.4 log]
          - [-0.05..0.05, -0.05..0.05, -0.4..-0.05]
      - compound:   # A mace.
          - {box: [0.6..1.2, 0.04..0.1, 0.04..0.1]}
          - {box: [0.1..0.3, 0.1..0.5, 0.1..0.3], position: [0.3, 0, 0]}
          - {sphere: 0.05..0.15, position: [-0.3, 0, 0]}
      - compound:   # A hook, which catches on edges.
          - {box: [0.5, 0.1, 0.1..0.4], position: [0, -0.1, 0]}
          - {box: [0.1, 0.3..0.6, 0.1..0.4], position: [0.2, 0.05, 0]}
          - {capsule: {radius: 0.05, height: 0.3..0.6}, position: [-0.2, 0.05, 0]}
