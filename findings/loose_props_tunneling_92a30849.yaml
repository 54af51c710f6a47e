description: "load passed through back (it is 125 mm thick and moved 327 mm in one tick, and back is 110 mm thick; set ccd: true). Found in gauntlet/loose_props with seed 1."
duration: 1.2
world: {jiggle: false, tick_rate: 30}
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load:
    mass: 4.1468
    position: [0, 1.5, -1.5]
    carryable: true
    cylinder: {radius: 0.10083, height: 0.12476}
    ccd: false
    friction: 0.92474
    restitution: 0.24098
    rotation: [0, 0, 0]
  table: {type: static, box: [3, 1.2, 1], position: [0, 0.6, -2.8]}
  wall: {type: static, box: [8, 6, 0.056346], position: [0, 3, -3.3]}
  front: {box: [0.11769, 0.1, 0.1417], mass: 35.231, position: [-0.10258, 1.25, -2.5]}
  back: {box: [0.21834, 0.4, 0.11023], mass: 3.5206, position: [0.16771, 1.4, -3]}
players:
  ann:
    carry: {model: force_spring, damping_frame: carrier, orientation: keep}
    script:
      - {grab: load}
      - {hold_distance: 3.9824, over: 0.042887}
      - {walk: [0.7354, 1.964], may_fail: true, for: 0.3346}
      - {wait: 0.19, may_fail: true}
      - {jump: 3.721, may_fail: true}
      - {wait: 0.03353, may_fail: true}
      - {jump: 2.295, may_fail: true}
      - {jump: 2.612, may_fail: true}
      - {wait: 0.1754, may_fail: true}
      - {throw: 7.855, may_fail: true}
      - {wait: 0.5045, may_fail: true}
      - {grab: load, may_fail: true}
    pitch: -1.7363
limits: {jitter: off, floating: off}
