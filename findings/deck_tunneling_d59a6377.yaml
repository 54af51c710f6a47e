description: "load passed through ship (it is 122 mm thick and moved 667 mm in one tick, and ship is 11.7 mm thick; set ccd: true). Found in gauntlet/deck with seed 1."
duration: 1.2
world: {jiggle: false, tick_rate: 30}
bodies:
  load:
    mass: 0.1433
    position: [0, 1.5, -1.5]
    carryable: true
    cylinder: {radius: 0.060771, height: 0.30784}
    ccd: false
    friction: 0.5559
    restitution: 0
    rotation: [84.326, 31.777, -129.92]
  ship:
    type: kinematic
    compound:
      - {box: [30, 0.2, 30], position: [0, -0.1, 0]}
      - {box: [12, 5, 0.011709], position: [0, 2.5, -2.7]}
    velocity: [8.1174, 0, 7.4416]
    angular_velocity: [0, 0, 0]
players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier, orientation: keep}
    script:
      - {grab: load}
      - {hold_distance: 3.5643, over: 0.034824}
      - {hold_distance: 3.332, may_fail: true, over: 0.044}
      - {wait: 0.2769, may_fail: true}
      - {look: {yaw: 43.1, pitch: -25.23}, may_fail: true, over: 0.3366}
      - {throw: 1.376, may_fail: true}
      - {wait: 0.5767, may_fail: true}
      - {grab: load, may_fail: true}
      - {wait: 0.2407, may_fail: true}
      - {look: {yaw: -41.8, pitch: -28.21}, may_fail: true, over: 0.0578}
      - {look: {yaw: -63.46, pitch: -13.11}, may_fail: true, over: 0.2274}
      - {throw: 13.14, may_fail: true}
      - {wait: 0.3622, may_fail: true}
      - {grab: load, may_fail: true}
      - {walk: [3.031, 1.904], may_fail: true, for: 0.4592, background: true}
      - {wait: 0.131, may_fail: true}
limits: {jitter: off}
