# Ann walks, runs and looks about as a careful player does. Every check is on, and she must keep what she holds.
include: ../_load.yaml
duration: 4

players:
  ann:
    script:
      - {grab: load}
      - {at: 0.3, walk: [0, -2], for: 1.5, background: true}
      - {look: {yaw: 60, pitch: 0}, over: 1}
      - {at: 2, walk: [2, 0], for: 1}
      - {look: {yaw: 0, pitch: 0}, over: 1}

limits: {jitter: 0.005}
allow_failure: null

expect:
  - {id: kept, body: load, held: true, during: [0.1, end]}

vary:
  players.ann.script.1.walk: [-3.5..3.5, -3.5..3.5]
  players.ann.script.2: {look: {yaw: -90..90, pitch: -15..25}, over: 0.8..1.5}
  players.ann.script.3.walk: [-3.5..3.5, -3.5..3.5]
  world.substeps: {one_of: [1, 1, 1, 1, 2, 4]}
