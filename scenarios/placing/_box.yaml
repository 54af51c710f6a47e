# Ann holds a 0.5 m box by spring_raycast from the start, at [0, 1.5, -1.5].
include: ../_floor.yaml
world: {jiggle: false}

bodies:
  box: {box: [0.5, 0.5, 0.5], mass: 10, position: [0, 1.5, -1.5], carryable: true}

players:
  ann:
    carry: {model: spring_raycast}
