description: "front passed through wall (it is 229 mm thick and moved 340 mm in one tick, and wall is 78.5 mm thick; set ccd: true). Found in gauntlet/loose_props with seed 1."
duration: 1.2
world: {jiggle: false, tick_rate: 30}
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load:
    mass: 5.5677
    position: [0, 1.5, -1.5]
    carryable: true
    sphere: 0.10629
    ccd: true
    friction: 0.51222
    restitution: 0
    rotation: [-38.585, 59.282, 157.39]
  table: {type: static, box: [3, 1.2, 1], position: [0, 0.6, -2.8]}
  wall: {type: static, box: [8, 6, 0.07854], position: [0, 3, -3.3]}
  front: {box: [0.22938, 0.4, 0.33673], mass: 4.3375, position: [-0.075774, 1.4, -2.5]}
  back: {box: [0.17134, 0.1, 0.16357], mass: 1.1806, position: [0.19856, 1.25, -3]}
players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier, orientation: follow_view}
    script:
      - {grab: load}
      - {hold_distance: 3.9549, over: 0.033818}
      - {look: {yaw: -16.45, pitch: -5.198}, may_fail: true, over: 0.1654}
      - {throw: 14.73, may_fail: true}
      - {wait: 0.5893, may_fail: true}
      - {grab: load, may_fail: true}
      - {wait: 0.2493, may_fail: true}
      - {hold_distance: 3.656, may_fail: true, over: 0.2242}
      - {wait: 0.1645, may_fail: true}
      - {look: {yaw: -3.527, pitch: -3.552}, may_fail: true, over: 0.2848}
    pitch: -4.2737
limits: {jitter: off, floating: off}
