# A bin with two things in it. Its floor is at Y = 1.41.
bodies:
  load:
    box: null
    compound:
      - {box: [0.5, 0.02, 0.5], position: [0, -0.1, 0]}
      - {box: [0.02, 0.3, 0.5], position: [0.24, 0.06, 0]}
      - {box: [0.02, 0.3, 0.5], position: [-0.24, 0.06, 0]}
      - {box: [0.46, 0.3, 0.02], position: [0, 0.06, 0.24]}
      - {box: [0.46, 0.3, 0.02], position: [0, 0.06, -0.24]}
  first: {box: [0.15, 0.15, 0.15], mass: 2, position: [0.1, 1.485, -1.5]}
  second: {sphere: 0.07, mass: 1, position: [-0.1, 1.48, -1.5]}

vary:
  bodies.load.rotation: [0, -180..180, 0]
  bodies.load.mass: 0.3..10 log
  bodies.load: null
  bodies.first: {one_of: [{box: [0.05..0.15, 0.15, 0.05..0.15]}, {cylinder: {radius: 0.03..0.08, height: 0.15}}]}
  bodies.first.mass: 0.05..12 log
  bodies.second.mass: 0.05..12 log
