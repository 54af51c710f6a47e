description: Three ticks of a pellet and a pane, so that a million runs take seconds. About half of them tunnel.
duration: 0.05

bodies:
  pane: {type: static, box: [2, 2, 0.02]}
  pellet: {sphere: 0.05, position: [0, 0, 0.2]}

vary:
  bodies.pellet.velocity: [0, 0, -12..-1]
