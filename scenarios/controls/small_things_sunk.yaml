include: ../_floor.yaml
description: Three small things are held in the floor, less deep than a crate may be, but deep for their size.
tags: [control, penetration, teleport]
duration: 0.5

bodies:
  card: {box: [0.08, 0.004, 0.05], mass: 0.02, position: [0, 0.002, -1], carryable: true}
  bead: {sphere: 0.01, mass: 0.02, position: [1, 0.01, -1], carryable: true}
  chip: {cylinder: {radius: 0.02, height: 0.006}, mass: 0.02, position: [2, 0.003, -1], carryable: true}

players:
  ann: {bodiless: true, position: [0, 0, 0.5], hold_offset: [0, -1.501, 0], carry: {model: teleport}, script: [{grab: card}]}
  bob: {bodiless: true, position: [1, 0, 0.5], hold_offset: [0, -1.502, 0], carry: {model: teleport}, script: [{grab: bead}]}
  cyd: {bodiless: true, position: [2, 0, 0.5], hold_offset: [0, -1.501, 0], carry: {model: teleport}, script: [{grab: chip}]}

expect_failure:
  - {check: penetration, body: card}
  - {check: penetration, body: bead}
  - {check: penetration, body: chip}
