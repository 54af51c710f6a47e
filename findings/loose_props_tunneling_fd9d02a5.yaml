description: "back passed through load (it is 312 mm thick and moved 388 mm in one tick, and load is 84.9 mm thick; set ccd: true). Found in gauntlet/loose_props with seed 1."
duration: 1.2
world: {jiggle: false, tick_rate: 30}
bodies:
  floor: {type: static, box: [60, 1, 60], position: [0, -0.5, 0]}
  load:
    mass: 0.71903
    position: [0, 1.5, -1.5]
    carryable: true
    compound:
      - {box: [0.81654, 0.084901, 0.099303]}
      - {box: [0.15462, 0.18657, 0.10358], position: [0.3, 0, 0]}
      - {sphere: 0.055867, position: [-0.3, 0, 0]}
    ccd: false
    friction: 0.53079
    restitution: 0.56013
    rotation: [-18.075, 50.326, 48.403]
  table: {type: static, box: [3, 1.2, 1], position: [0, 0.6, -2.8]}
  wall: {type: static, box: [8, 6, 0.01204], position: [0, 3, -3.3]}
  front: {mass: 0.27426, position: [0.13311, 1.4, -2.5], cylinder: {radius: 0.2, height: 0.31124}, rotation: [0, 0, 90]}
  back: {mass: 10.016, position: [-0.072624, 1.4, -3], cylinder: {radius: 0.2, height: 0.31195}, rotation: [0, 0, 90]}
players:
  ann:
    carry: {model: velocity_spring, damping_frame: carrier, orientation: free}
    script:
      - {grab: load}
      - {hold_distance: 2.9334, over: 0.034682}
      - {rotate: [-18.42, 19.25, 2.859], may_fail: true, over: 0.032}
      - {look: {yaw: -25.83, pitch: -7.264}, may_fail: true, over: 0.03405}
      - {wait: 0.2912, may_fail: true}
      - {look: {yaw: 25.61, pitch: 6.396}, may_fail: true, over: 0.1956}
      - {hold_distance: 2.743, may_fail: true, over: 0.03902}
      - {rotate: [-24.38, -11.88, -25.45], may_fail: true, over: 0.06969}
      - {throw: 3.612, may_fail: true}
      - {wait: 0.1937, may_fail: true}
      - {grab: load, may_fail: true}
      - {wait: 0.06741, may_fail: true}
      - {look: {yaw: -0.7193, pitch: -1.514}, may_fail: true, over: 0.1863}
      - {wait: 0.06664, may_fail: true}
    pitch: -6.4915
limits: {jitter: off, floating: off}
