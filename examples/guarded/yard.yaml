description: The shapes of game.hpp, for judging a recording of either game.
duration: 6

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  pane: {type: static, box: [12, 6, 0.01], position: [0, 3, -3]}
  post: {type: static, box: [0.04, 6, 0.04], position: [1.2, 3, -2.9]}
  crate: {box: [0.4, 0.2, 0.3], mass: 3, position: [0, 1.5, -1.5], carryable: true}
  cup: {box: [0.08, 0.08, 0.08], mass: 0.3, position: [0.1, 1.64, -1.5]}

players:
  ann: {bodiless: true}

expect:
  - {id: rides_along, body: cup, relative_to: crate, displacement: {max: 0.01}, during: [0, 2]}
  - {id: reaches_the_pane, body: crate, touching: pane, eventually: true}
  - {id: stays_inside, body: crate, inside: {min: [-6, 0, -3], max: [6, 6, 10]}, always: true}
