include: ../placing/_box.yaml
description: The corner rays of spring_raycast stop a 0.5 m box before a 0.3 m gap.
tags: [claim, spring_raycast]
duration: 2.5

bodies:
  left:  {type: static, box: [2, 3, 2], position: [-1.15, 1.5, -3.5]}   # Their faces are at Z = -2.5.
  right: {type: static, box: [2, 3, 2], position: [1.15, 1.5, -3.5]}

players:
  ann:
    script:
      - {grab: box}
      - {at: 0.5, hold_distance: 3.5, over: 1}

expect:
  - {id: stays_out, body: box, inside: {min: [-0.01, 1.49, -2.251], max: [0.01, 1.51, -2.249]}}
