include: _frozen_stack.yaml
description: A yank thaws a box without pushing it, and it freezes again; a grab thaws it for as long as it is held.
tags: [freeze, damage, pickup]
duration: 4

bodies:
  top: {carryable: true}

timeline:
  - {at: 1, damage: top, type: yank, amount: 30, direction: [1, 0, 0]}

players:
  ann: {position: [0, 0, 1.5], eye_height: 2.2, script: [{at: 2, grab: top}]}

expect:
  - {event: unfrozen, body: top, reason: yank, count: 1}
  - {id: not_pushed, body: top, displacement: {max: 0.002}, during: [1, 2]}
  - {id: frozen_again, body: top, frozen: true, at: 1.5}
  - {event: unfrozen, body: top, reason: grab, count: 1}
  # 10 x 9.8 / 800 = 0.1225 m of sag. It hangs quite still, and does not freeze.
  - {id: lifted, body: top, frozen: false, height: {near: 2.0775, within: 0.001}, during: [3.5, end]}
