include: ../_floor.yaml
description: A model that places what it holds takes a gate off its hinge.
tags: [control, joint, teleport]
duration: 1.5

bodies:
  post: {type: static, box: [0.1, 2, 0.1], position: [-0.6, 1, -1.5]}
  gate: {box: [1, 1, 0.06], mass: 15, position: [0, 1.5, -1.5], carryable: true}

joints:
  hinge: {type: hinge, body: gate, other: post, anchor: [-0.52, 1.5, -1.5], range: [-30, 30]}

players:
  ann:
    carry: {model: teleport}
    script:
      - {grab: gate}
      - {walk: [0.2, 0], for: 0.5}

expect_failure:
  - {check: joint, body: gate, other: post}
