include: ../_floor.yaml
description: At 30 Hz and with no CCD, a small box is thrust at a 5 mm pane. It turns flush, lies still and slides along.
tags: [guarded, wall]
duration: 3
world: {jiggle: false, tick_rate: 30}

bodies:
  pane: {type: static, box: [8, 4, 0.005], position: [0, 2, -2.5025]}
  item: {box: [0.2, 0.2, 0.2], mass: 0.2, position: [0, 1.5, -1.5], rotation: [0, 20, 0], carryable: true}

players:
  ann:
    carry: {model: guarded}
    script:
      - {grab: item}
      - {at: 0.3, hold_distance: 4}
      - {at: 1.5, look: {yaw: 30}, over: 0.5}

limits: {peak_penetration: 0.0001, jitter: 0.0005}
expect:
  # Half its size and the 2 mm clearance in front of the pane.
  - {id: flush, body: item, inside: {min: [-0.001, 1.499, -2.3985], max: [0.001, 1.501, -2.3975]}, at: 1.5}
  - {id: blocked, player: ann, blocked: true, at: 1.5}
  # The hold point ends at X = -4 sin 30°.
  - {id: slides, body: item, held: true, inside: {min: [-2.001, 1.499, -2.3985], max: [-1.999, 1.501, -2.3975]}}
