description: load passed through ship (it is 128 mm thick and moved 153 mm in one tick, and ship is 6.4 mm thick; slow ship down, or leave room to give way). Found in gauntlet/deck with seed 1.
duration: 1.2
world: {jiggle: false, tick_rate: 60}
bodies:
  load:
    box: [0.16318, 0.12829, 1.2989]
    mass: 0.21645
    position: [0, 1.5, -1.5]
    carryable: true
    ccd: false
    friction: 0.59972
    restitution: 0
    rotation: [84.646, 10.64, -164.19]
  ship:
    type: kinematic
    compound:
      - {box: [30, 0.2, 30], position: [0, -0.1, 0]}
      - {box: [12, 5, 0.0064047], position: [0, 2.5, -2.7]}
    velocity: [-1.6748, 0, 9.5086]
    angular_velocity: [0, 0, 0]
players:
  ann:
    carry: {model: force_spring, damping_frame: carrier, orientation: follow_view}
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
limits: {jitter: off}
