description: load stayed 21.7 mm inside door for over 0.2 s (limit 20 mm). Found in gauntlet/swinging_door with seed 1.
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
  door: {type: kinematic, box: [3, 4, 0.10666], position: [0.46138, 2, -3.2], angular_velocity: [0, 272.97, 0]}
players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier, orientation: keep}
    script:
      - {grab: load}
      - {hold_distance: 3.6625, over: 0.21028}
      - {look: {yaw: -14.09, pitch: 2.548}, may_fail: true, over: 0.03079}
      - {wait: 0.0482, may_fail: true}
      - {jump: 5.228, may_fail: true}
      - {wait: 0.1829, may_fail: true}
      - {throw: 7.408, may_fail: true}
      - {wait: 0.3081, may_fail: true}
      - {grab: load, may_fail: true}
      - {walk: [0.7081, -1.399], may_fail: true, for: 0.7523, background: true}
limits: {jitter: off}
