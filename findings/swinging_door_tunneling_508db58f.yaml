description: "load passed through door (it is 103 mm thick and moved 275 mm in one tick, and door is 7.75 mm thick; set ccd: true). Found in gauntlet/swinging_door with seed 1."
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
  door: {type: kinematic, box: [3, 4, 0.0077547], position: [-0.90953, 2, -3.2], angular_velocity: [0, -41, 0]}
players:
  ann:
    carry: {model: force_spring, damping_frame: carrier, orientation: follow_view}
    script:
      - {grab: load}
      - {hold_distance: 2.556, over: 0.11224}
      - {hold_distance: 3.854, may_fail: true, over: 0.1406}
      - {wait: 0.07599, may_fail: true}
      - {look: {yaw: 5.773, pitch: -26.05}, may_fail: true, over: 0.148}
      - {wait: 0.2894, may_fail: true}
      - {look: {yaw: 14.83, pitch: -11.12}, may_fail: true, over: 0.07175}
      - {wait: 0.293, may_fail: true}
      - {jump: 4.191, may_fail: true}
      - {rotate: [-10.81, -21.62, 34.44], may_fail: true, over: 0.06085}
      - {wait: 0.07134, may_fail: true}
limits: {jitter: off}
