include: ../placing/_box.yaml
description: With spring_raycast, a held box stops flush with a loose box and leaves it where it is.
tags: [claim, spring_raycast]
duration: 3

bodies:
  box: {position: [0, 0.5, -1.5], ccd: stock, limits: {peak_penetration: 0.001}}
  loose: {box: [1, 1, 1], mass: 10, position: [0, 0.5, -3]}

players:
  ann:
    eye_height: 0.5
    script:
      - {grab: box}
      - {at: 0.5, hold_distance: 3.2, over: 0.3}

expect:
  - {id: flush, body: box, inside: {min: [-0.001, 0.49, -2.251], max: [0.001, 0.51, -2.249]}, during: [1, end]}
  - {id: left_alone, body: loose, displacement: {max: 0.001}, always: true}
