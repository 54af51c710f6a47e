description: "load passed through table (it is 229 mm thick and moved 282 mm in one tick, and table is 1 m thick; set ccd: true, or press on it less hard). Found in gauntlet/loose_props with seed 1."
duration: 1.2
world: {jiggle: false, tick_rate: 30}
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load:
    mass: 3.0958
    position: [0, 1.5, -1.5]
    carryable: true
    hull: [[0.11948, 0.014611, 0.0028468], [-0.21649, -0.049976, -0.036149], [0.030792, 0.15819, 0.034417], [0.0043305, -0.18367, -0.016497], [-0.041873, -0.027267, 0.25712], [-0.025247, 0.030532, -0.35861]]
    ccd: false
    friction: 0.4677
    restitution: 0
    rotation: [-133.37, -174.64, 158.23]
  table: {type: static, box: [3, 1.2, 1], position: [0, 0.6, -2.8]}
  wall: {type: static, box: [8, 6, 0.018354], position: [0, 3, -3.3]}
  front: {box: [0.69246, 0.4, 0.3949], mass: 4.4289, position: [0.17489, 1.4, -2.5]}
  back: {mass: 27.713, position: [-0.10298, 1.4, -3], cylinder: {radius: 0.2, height: 0.54824}, rotation: [0, 0, 90]}
players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier, orientation: keep}
    script:
      - {grab: load}
      - {hold_distance: 3.6625, over: 0.21028}
      - {look: {yaw: -6.037, pitch: 1.092}, may_fail: true, over: 0.03079}
      - {wait: 0.0482, may_fail: true}
      - {jump: 5.228, may_fail: true}
      - {wait: 0.1829, may_fail: true}
      - {throw: 7.408, may_fail: true}
      - {wait: 0.3081, may_fail: true}
      - {grab: load, may_fail: true}
      - {walk: [0.5053, -1.484], may_fail: true, for: 0.7523, background: true}
    pitch: -5.7152
limits: {jitter: off, floating: off}
