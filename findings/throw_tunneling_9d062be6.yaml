description: "load passed through floor (it is 122 mm thick and moved 325 mm in one tick, and floor is a mesh with no thickness; set ccd: true). Found in gauntlet/throw with seed 1."
duration: 0.9
world: {jiggle: false, tick_rate: 30}
bodies:
  floor:
    type: static
    position: [0, 0, 0]
    mesh: {vertices: [[-60, 0, -60], [60, 0, -60], [60, 0, 60], [-60, 0, 60]], triangles: [[0, 2, 1], [0, 3, 2]]}
  load:
    mass: 0.1433
    position: [0, 1.5, -1.5]
    carryable: true
    cylinder: {radius: 0.060771, height: 0.30784}
    ccd: false
    friction: 0.5559
    restitution: 0
    rotation: [84.326, 31.777, -129.92]
  wall: {type: static, box: [20, 12, 0.066858], position: [0, 5, -4], rotation: [-12.635, -13.049, 0]}
  post: {type: static, box: [0.05, 5, 0.05], position: [-0.31281, 2.5, -2.8]}
players:
  ann:
    carry: {model: force_spring, damping_frame: carrier, orientation: keep}
    script:
      - {grab: load}
      - {look: {yaw: -28.892, pitch: -25.935}, over: 0.041008}
      - {throw: 10.588}
limits: {jitter: off}
