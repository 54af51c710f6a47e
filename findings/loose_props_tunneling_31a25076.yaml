description: "load passed through table (it is 103 mm thick and moved 136 mm in one tick, and table is 1 m thick; set ccd: true, or press on it less hard). Found in gauntlet/loose_props with seed 1."
duration: 1.2
world: {jiggle: false, tick_rate: 60}
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load:
    box: [0.25396, 0.10262, 0.60022]
    mass: 0.17594
    position: [0, 1.5, -1.5]
    carryable: true
    ccd: false
    friction: 0.84052
    restitution: 0
    rotation: [33.039, 93.653, 176.13]
  table: {type: static, box: [3, 1.2, 1], position: [0, 0.6, -2.8]}
  wall: {type: static, box: [8, 6, 0.0050285], position: [0, 3, -3.3]}
  front: {mass: 9.6339, position: [0.12788, 1.26, -2.5], sphere: 0.06}
  back: {mass: 0.40323, position: [-0.088247, 1.26, -3], sphere: 0.06}
players:
  ann:
    carry: {model: force_spring, damping_frame: carrier, orientation: follow_view}
    script:
      - {grab: load}
      - {hold_distance: 2.556, over: 0.11224}
      - {hold_distance: 3.854, may_fail: true, over: 0.1406}
      - {wait: 0.07599, may_fail: true}
      - {look: {yaw: 2.474, pitch: -11.17}, may_fail: true, over: 0.148}
      - {wait: 0.2894, may_fail: true}
      - {look: {yaw: 6.356, pitch: -4.766}, may_fail: true, over: 0.07175}
      - {wait: 0.293, may_fail: true}
      - {jump: 4.191, may_fail: true}
      - {rotate: [-4.633, -9.267, 14.76], may_fail: true, over: 0.06085}
      - {wait: 0.07134, may_fail: true}
    pitch: -4.3665
limits: {jitter: off, floating: off}
