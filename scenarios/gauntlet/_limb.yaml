# A load with a limb that hangs from it.
bodies:
  limb: {box: [0.15, 0.3, 0.15], mass: 1, position: [0, 1.15, -1.5]}

joints:
  hip: {body: limb, other: load, anchor: [0, 1.32, -1.5]}

vary:
  bodies.load.rotation: [0, -180..180, 0]
  bodies.load.mass: 0.3..15 log
  bodies.load: {one_of: [{box: [0.1..0.6, 0.3, 0.1..0.6]}, {sphere: 0.16}]}
  bodies.limb.mass: 0.3..15 log
  bodies.limb: {one_of: [{box: [0.04..0.3 log, 0.3, 0.04..0.3 log]}, {capsule: {radius: 0.03..0.1, height: 0.3}}]}
  joints.hip:
    one_of:
      - {type: ball}
      - {type: cone, swing: 20..90}
      - {type: hinge, axis: [1, 0, 0], range: [-120..-10, 10..120]}
      - {type: fixed}
