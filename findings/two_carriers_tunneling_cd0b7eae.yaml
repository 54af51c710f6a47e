description: "load passed through wall (it is 128 mm thick and moved 192 mm in one tick, and wall is 77.3 mm thick; set ccd: true). Found in gauntlet/two_carriers with seed 1."
duration: 1.2
world: {jiggle: false, tick_rate: 60}
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load:
    box: [0.16318, 0.12829, 1.2989]
    mass: 0.21645
    position: [0, 1.5, -1.5]
    carryable: true
    ccd: false
    friction: 0.59972
    restitution: 0
    rotation: [84.646, 10.64, -164.19]
  wall: {type: static, box: [12, 8, 0.077289], position: [0, 2, -2.6]}
players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier, grip: [-0.29612, 0, 0], orientation: follow_view}
    script:
      - {grab: load}
      - {hold_distance: 3.4161, over: 0.15756}
      - {jump: 5.101, may_fail: true}
      - {throw: 2.092, may_fail: true}
      - {wait: 0.5648, may_fail: true}
      - {grab: load, may_fail: true}
      - {look: {yaw: 24.99, pitch: 19.66}, may_fail: true, over: 0.1049}
      - {wait: 0.1983, may_fail: true}
      - {walk: [-0.9474, -2.507], may_fail: true, for: 0.1816, background: true}
      - {wait: 0.04468, may_fail: true}
      - {look: {yaw: -37.37, pitch: 18.7}, may_fail: true, over: 0.1733}
      - {wait: 0.1575, may_fail: true}
      - {look: {yaw: -7.781, pitch: -6.812}, may_fail: true, over: 0.1119}
  bob:
    position: [1.5, 0, 0]
    yaw: 20
    hold_distance: 3
    carry: {model: velocity_spring, damping_frame: carrier, grip: [0.2812, 0, 0]}
    script:
      - {grab: load, may_fail: true}
      - {walk: [-0.353, -1.303], may_fail: true, for: 0.5783, background: true}
      - {wait: 0.0688, may_fail: true}
      - {hold_distance: 3.702, may_fail: true, over: 0.1515}
      - {hold_distance: 1.899, may_fail: true, over: 0.07765}
      - {wait: 0.1777, may_fail: true}
      - {walk: [-0.1644, 2.314], may_fail: true, for: 0.2026}
      - {hold_distance: 0.7227, may_fail: true, over: 0.3012}
      - {wait: 0.1189, may_fail: true}
limits: {jitter: off}
