description: "back passed through wall (it is 400 mm thick and moved 422 mm in one tick, and wall is 38.5 mm thick; set ccd: true). Found in gauntlet/loose_props with seed 1."
duration: 1.2
world: {jiggle: false, tick_rate: 30}
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load:
    mass: 0.6805
    position: [0, 1.5, -1.5]
    carryable: true
    sphere: 0.077738
    ccd: false
    friction: 0.51991
    restitution: 0
    rotation: [108.66, 68.738, -131.13]
  table: {type: static, box: [3, 1.2, 1], position: [0, 0.6, -2.8]}
  wall: {type: static, box: [8, 6, 0.038522], position: [0, 3, -3.3]}
  front: {box: [0.15275, 0.1, 0.18787], mass: 0.61661, position: [0.043767, 1.25, -2.5]}
  back: {mass: 0.15414, position: [-0.013906, 1.4, -3], cylinder: {radius: 0.2, height: 0.75783}, rotation: [0, 0, 90]}
players:
  ann:
    carry: {model: force_spring, damping_frame: carrier, orientation: free}
    script:
      - {grab: load}
      - {hold_distance: 3.9648, over: 0.15867}
      - {walk: [0.4422, -3.545], may_fail: true, for: 0.5237}
      - {wait: 0.1738, may_fail: true}
      - {rotate: [-8.862, 15.2, -11.28], may_fail: true, over: 0.03972}
      - {wait: 0.1361, may_fail: true}
      - {throw: 8.911, may_fail: true}
      - {wait: 0.3577, may_fail: true}
      - {grab: load, may_fail: true}
      - {look: {yaw: 25.37, pitch: -11.66}, may_fail: true, over: 0.3172}
      - {hold_distance: 1.503, may_fail: true, over: 0.1303}
      - {rotate: [-29.4, -5.148, -10.38], may_fail: true, over: 0.3055}
      - {jump: 2.845, may_fail: true}
    pitch: -1.9409
limits: {jitter: off, floating: off}
