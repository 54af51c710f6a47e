include: ../_floor.yaml
description: A ferry shuttles along a looped path, and friction takes its loose cargo there and back.
tags: [deck]
duration: 6

bodies:
  ferry:
    type: kinematic
    box: [3, 0.2, 3]
    position: [0, 0.5, 0]
    path:
      - {at: 2, position: [3, 0.5, 0], ease: smooth}
      - {at: 4, position: [0, 0.5, 0], ease: smooth}
    loop: true
  cargo: {box: [0.8, 0.4, 0.8], mass: 20, position: [0, 0.8, 0]}

expect:
  # The ferry's 4.5 m/s² at most is under the 6.3 m/s² that friction can pass on.
  - {id: stays_put, body: cargo, relative_to: ferry, displacement: {max: 0.02}, always: true}
  - {id: back, body: cargo, displacement: {max: 0.02}, at: 4}
  - {id: there_again, body: cargo, displacement: {near: 3, within: 0.02}}
