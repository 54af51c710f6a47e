description: A lamp swings far below the only static body. It hangs from it, so it is not lost.
tags: [checks, lost, joint]
duration: 1.5

bodies:
  beam: {type: static, box: [1, 0.2, 0.2]}
  lamp: {sphere: 0.2, mass: 3, position: [2, -3, 0]}

joints:
  chain: {body: lamp, other: beam, anchor: [0, 0, 0]}

expect:
  - {body: lamp, height: {max: -3.5}, eventually: true}
trace: {every: 5}
