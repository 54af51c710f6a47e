include: ../_floor.yaml
description: A vase is carried slowly into a narrow passage, off its middle. It brushes the side, and takes no hard knock.
tags: [field, impact, force_spring]
duration: 6
trace: {every: 20}

bodies:
  left:  {type: static, box: [0.2, 3, 2], position: [-0.7, 1.5, -4], rotation: [0, -10, 0], friction: 0.3}
  right: {type: static, box: [0.2, 3, 2], position: [0.7, 1.5, -4], rotation: [0, 10, 0], friction: 0.3}
  vase: {cylinder: {radius: 0.2, height: 0.5}, mass: 4, position: [0.4, 0.25, -1.5], carryable: true}

players:
  ann:
    position: [0.4, 0, 0]
    script:
      - {grab: vase}
      - {at: 1, walk: [0, -1], for: 4}

expect:
  - {id: unbroken, body: vase, impact: {max: 0.4}}
  - {id: brushes, event: touched, body: vase, other: right}
  - {id: through, body: vase, held: true, inside: {min: [-1, 1, -6], max: [1, 2, -5.2]}}
