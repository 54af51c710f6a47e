include: ../_floor.yaml
description: A frozen coin is left 8 mm above the floor when the mat under it goes. A crate would pass at that height.
tags: [control, floating, freeze]
duration: 2

bodies:
  mat: {type: static, box: [1, 0.008, 1], position: [0, 0.004, 0]}
  coin: {cylinder: {radius: 0.02, height: 0.004}, mass: 0.02, position: [0, 0.01, 0], freeze: {thaw_unsupported: false}}

timeline:
  - {at: 1, remove: mat}

expect_failure:
  - {check: floating, body: coin}
