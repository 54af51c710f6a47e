# A tray, flat or with a rim, and two things on it. Its top is at Y = 1.51.
bodies:
  load: {box: [0.5, 0.02, 0.4], mass: 1}
  first: {box: [0.08, 0.08, 0.08], mass: 0.3, position: [0.1, 1.55, -1.5]}
  second: {box: [0.08, 0.16, 0.08], mass: 0.3, position: [-0.1, 1.59, -1.5]}

vary:
  bodies.load.rotation: [0, -180..180, 0]
  bodies.load.mass: 0.1..5 log
  bodies.load.friction: 0.4..1
  bodies.load:
    one_of:
      - box: [0.45..0.8, 0.02, 0.45..0.8]
      - cylinder: {radius: 0.23..0.4, height: 0.02}
      - compound:
          - {box: [0.5, 0.02, 0.5]}
          - {box: [0.02, 0.03, 0.5], position: [0.24, 0.025, 0]}
          - {box: [0.02, 0.03, 0.5], position: [-0.24, 0.025, 0]}
          - {box: [0.46, 0.03, 0.02], position: [0, 0.025, 0.24]}
          - {box: [0.46, 0.03, 0.02], position: [0, 0.025, -0.24]}
  bodies.first: {one_of: [{box: [0.04..0.1, 0.08, 0.04..0.1]}, {cylinder: {radius: 0.025..0.05, height: 0.08}}]}
  bodies.second: {one_of: [{box: [0.06..0.1, 0.16, 0.06..0.1]}, {cylinder: {radius: 0.03..0.05, height: 0.16}}]}
  bodies.first.mass: 0.03..5 log
  bodies.second.mass: 0.03..5 log
  bodies.first.position.2: -1.6..-1.4
  bodies.second.position.2: -1.6..-1.4
