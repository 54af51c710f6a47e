description: >-
  Ann holds a plank by a fixed joint, and walks it into a door frame that is too narrow. The joint snaps at its break
  force, and the plank falls on her side.
tags: [field, joint]
duration: 4

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  left: {type: static, box: [3, 3, 0.06], position: [-2, 1.5, -3]}
  right: {type: static, box: [3, 3, 0.06], position: [2, 1.5, -3]}
  plank: {box: [1.6, 0.1, 0.2], mass: 6, position: [0, 0.05, -1.5], carryable: true}

players:
  ann:
    carry: {model: joint, joint: fixed, break_force: 1500}
    script:
      - {grab: plank}
      - {at: 1, walk: [0, -1], for: 2.2}

expect:
  - {id: snaps, event: released, reason: overload, count: 1}
  - {id: lets_go, body: plank, held: false, at: 2.5}
  - {id: stays, body: plank, inside: {min: [-1, 0, -3], max: [1, 2, 0]}, at: end}

trace: {every: 10}
