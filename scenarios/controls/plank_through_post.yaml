include: ../_floor.yaml
description: A plank is turned through a post. Its middle never comes near the post.
tags: [control, tunneling, teleport]
duration: 1

bodies:
  post: {type: static, box: [0.06, 3, 0.06], position: [0.6, 1.5, -2.1]}
  plank: {box: [2.4, 0.1, 0.1], mass: 8, position: [0, 1.5, -1.5], carryable: true}

players:
  ann:
    carry: {model: teleport, orientation: keep}
    script:
      - {grab: plank}
      - {at: 0.2, rotate: [0, 80, 0], over: 0.3}

expect_failure:
  - {check: tunneling, body: plank, other: post}
