include: ../_floor.yaml
description: A frozen box rated for 50 kg stays frozen under 30 kg, and thaws under a 70 kg player until she steps off.
tags: [freeze]
duration: 4

bodies:
  pallet: {box: [2, 0.3, 1], mass: 30, position: [0, 0.15, 0], freeze: {thaw_load: 50}}
  cargo: {box: [0.4, 0.4, 0.4], mass: 30, position: [0.7, 0.5, 0]}

players:
  ann:
    position: [-0.3, 0, 1.5]
    script:
      - {at: 1, walk_to: [-0.3, 0]}
      - {at: 2.5, walk_to: [-0.3, -1.5]}

expect:
  - {id: bears_cargo, body: pallet, frozen: true, during: [0.5, 1.3]}
  - {event: unfrozen, body: pallet, reason: load, count: 1}
  - {id: loose_underfoot, body: pallet, frozen: false, during: [2, 2.5]}
  - {id: frozen_again, body: pallet, frozen: true}
