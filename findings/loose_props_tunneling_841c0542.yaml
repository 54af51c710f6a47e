description: "front passed through load (it is 100 mm thick and moved 443 mm in one tick, and load is 52.1 mm thick; set ccd: true). Found in gauntlet/loose_props with seed 1."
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
  table: {type: static, box: [3, 1.2, 1], position: [0, 0.6, -2.8]}
  wall: {type: static, box: [8, 6, 0.0066793], position: [0, 3, -3.3]}
  front: {box: [0.17251, 0.1, 0.1922], mass: 0.90116, position: [-0.065976, 1.25, -2.5]}
  back: {mass: 23.125, position: [-0.086041, 1.26, -3], sphere: 0.06}
players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier, orientation: follow_view}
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
      - {look: {yaw: 27.31, pitch: -7.259}, may_fail: true, over: 0.05168}
      - {throw: 1.674, may_fail: true}
      - {wait: 0.2944, may_fail: true}
      - {grab: load, may_fail: true}
      - {wait: 0.02786, may_fail: true}
    pitch: -6.13
limits: {jitter: off, floating: off}
