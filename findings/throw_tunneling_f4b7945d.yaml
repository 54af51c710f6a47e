description: "load passed through post (it is 249 mm thick and moved 469 mm in one tick, and post is 50 mm thick; set ccd: true). Found in gauntlet/throw with seed 1."
duration: 0.9
world: {jiggle: false, tick_rate: 30}
bodies:
  floor:
    type: static
    position: [0, 0, 0]
    mesh: {vertices: [[-60, 0, -60], [60, 0, -60], [60, 0, 60], [-60, 0, 60]], triangles: [[0, 2, 1], [0, 3, 2]]}
  load:
    mass: 1.932
    position: [0, 1.5, -1.5]
    carryable: true
    hull: [[0.63196, 0.016248, 0.017355], [-0.60646, -0.025118, 0.045129], [-0.017721, 0.19778, -0.03989], [0.013289, -0.34698, -0.014264], [0.046787, 0.028965, 0.11725], [0.030571, -0.041113, -0.17362]]
    ccd: false
    friction: 0.44433
    restitution: 0
    rotation: [0, 0, 0]
  wall: {type: static, box: [20, 12, 0.055875], position: [0, 5, -4], rotation: [7.6493, -11.959, 0]}
  post: {type: static, box: [0.05, 5, 0.05], position: [-0.50577, 2.5, -2.8]}
players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier, orientation: keep}
    script:
      - {grab: load}
      - {look: {yaw: 0.39292, pitch: -3.1905}, over: 0.14007}
      - {throw: 14.122}
limits: {jitter: off}
