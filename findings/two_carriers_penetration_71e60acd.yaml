description: load stayed 39.3 mm through wall for over 0.2 s (limit 20 mm). Found in gauntlet/two_carriers with seed 1.
duration: 1.2
world: {jiggle: false, tick_rate: 30}
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load:
    mass: 0.17118
    position: [0, 1.5, -1.5]
    carryable: true
    compound:
      - {box: [1.0718, 0.071501, 0.052094]}
      - {box: [0.11088, 0.25282, 0.10132], position: [0.3, 0, 0]}
      - {sphere: 0.089515, position: [-0.3, 0, 0]}
    ccd: false
    friction: 0.91159
    restitution: 0.52394
    rotation: [0, 0, 0]
  wall: {type: static, box: [12, 8, 0.0071422], position: [0, 2, -2.6]}
players:
  ann:
    carry: {model: force_spring, damping_frame: carrier, grip: [-0.055061, 0, 0], orientation: follow_view}
    script:
      - {grab: load}
      - {hold_distance: 3.1891, over: 0.10801}
      - {jump: 2.861, may_fail: true}
      - {wait: 0.135, may_fail: true}
      - {walk: [0.01113, -2.289], may_fail: true, for: 0.4423, background: true}
      - {jump: 5.62, may_fail: true}
      - {walk: [-0.4917, -3.715], may_fail: true, for: 0.6496}
      - {wait: 0.08364, may_fail: true}
      - {hold_distance: 2.194, may_fail: true, over: 0.04694}
      - {look: {yaw: 63.73, pitch: -16.94}, may_fail: true, over: 0.05168}
      - {throw: 1.674, may_fail: true}
      - {wait: 0.2944, may_fail: true}
      - {grab: load, may_fail: true}
      - {wait: 0.02786, may_fail: true}
  bob:
    position: [1.5, 0, 0]
    yaw: 20
    hold_distance: 3
    carry: {model: force_spring, damping_frame: carrier, grip: [0.24769, 0, 0]}
    script:
      - {grab: load, may_fail: true}
      - {hold_distance: 1.979, may_fail: true, over: 0.1058}
      - {look: {yaw: 37.02, pitch: -7.458}, may_fail: true, over: 0.06046}
      - {wait: 0.2484, may_fail: true}
      - {look: {yaw: -21.04, pitch: 21.43}, may_fail: true, over: 0.1623}
      - {wait: 0.2251, may_fail: true}
      - {walk: [0.7919, -2.057], may_fail: true, for: 0.2531}
      - {wait: 0.2629, may_fail: true}
      - {walk: [0.4143, -1.039], may_fail: true, for: 0.4877}
limits: {jitter: off}
