description: load stayed 69.7 mm through wall for over 0.2 s (limit 20 mm). Found in gauntlet/throw with seed 1.
duration: 0.9
world: {jiggle: false, tick_rate: 30}
bodies:
  floor:
    type: static
    position: [0, 0, 0]
    mesh: {vertices: [[-60, 0, -60], [60, 0, -60], [60, 0, 60], [-60, 0, 60]], triangles: [[0, 2, 1], [0, 3, 2]]}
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
  wall: {type: static, box: [20, 12, 0.0071422], position: [0, 5, -4], rotation: [-6.8498, 27.62, 0]}
  post: {type: static, box: [0.05, 5, 0.05], position: [0.7269, 2.5, -2.8]}
players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier, orientation: follow_view}
    script:
      - {grab: load}
      - {look: {yaw: 22.059, pitch: -39.868}, over: 0.12458}
      - {throw: 12.36}
limits: {jitter: off}
