# Ann stands at the origin, looking along -Z. A 20 kg crate sits on the floor under her hold point, [0, 1.5, -1.5].
include: _floor.yaml
world: {jiggle: false}

bodies:
  crate: {box: [0.5, 0.5, 0.5], mass: 20, position: [0, 0.25, -1.5], ccd: true, carryable: true}

players:
  ann: {position: [0, 0, 0]}
