description: "load passed through wall (it is 684 mm thick and moved 524 mm in one tick, and wall is 84.6 mm thick; set ccd: true). Found in gauntlet/two_carriers with seed 1."
duration: 1.2
world: {jiggle: false, tick_rate: 30}
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load:
    mass: 0.12145
    position: [0, 1.5, -1.5]
    carryable: true
    capsule: {radius: 0.34197, height: 1.0081}
    ccd: false
    friction: 0.59971
    restitution: 0.31215
    rotation: [159.97, -152.3, -39.262]
  wall: {type: static, box: [12, 8, 0.084625], position: [0, 2, -2.6]}
players:
  ann:
    carry: {model: force_spring, damping_frame: carrier, grip: [-0.18831, 0, 0], orientation: follow_view}
    script:
      - {grab: load}
      - {hold_distance: 3.5111, over: 0.10019}
      - {jump: 3.234, may_fail: true}
      - {wait: 0.07521, may_fail: true}
      - {rotate: [49.62, 16.57, -10.96], may_fail: true, over: 0.05395}
      - {wait: 0.1194, may_fail: true}
      - {walk: [-0.3206, -2.849], may_fail: true, for: 0.7647}
      - {wait: 0.1885, may_fail: true}
      - {rotate: [47.17, -25.13, 18.77], may_fail: true, over: 0.3312}
      - {wait: 0.03597, may_fail: true}
      - {walk: [4.523, 1.041], may_fail: true, for: 0.5936, background: true}
      - {wait: 0.201, may_fail: true}
  bob:
    position: [1.5, 0, 0]
    yaw: 20
    hold_distance: 3
    carry: {model: force_spring, damping_frame: carrier, grip: [0.12068, 0, 0]}
    script:
      - {grab: load, may_fail: true}
      - {walk: [-1.112, 1.014], may_fail: true, for: 0.3984, background: true}
      - {look: {yaw: 63.42, pitch: -3.106}, may_fail: true, over: 0.03985}
      - {wait: 0.2067, may_fail: true}
      - {hold_distance: 2.44, may_fail: true, over: 0.03683}
      - {hold_distance: 2.19, may_fail: true, over: 0.03062}
      - {wait: 0.02835, may_fail: true}
limits: {jitter: off}
