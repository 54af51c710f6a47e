description: The shapes of carry.tscn. Godot states half sizes, and these are full sizes.
duration: 3

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  wall:  {type: static, box: [6, 3, 0.05], position: [0, 1.5, -2.5]}
  crate: {box: [0.4, 0.3, 0.2], position: [0, 1.5, 0]}

players:
  ann: {position: [0, 0, 1.5]}

recorded:
  ann: {name: Player, pivot: center}

expect:
  - {id: stays_inside, body: crate, inside: {min: [-3, 0, -2.5], max: [3, 0.25, 3]}, at: end}
