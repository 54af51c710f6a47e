include: ../_floor.yaml
description: A small item is swept into the corner of a glass case, from each side in turn, and stays outside.
tags: [field, wall, velocity_spring]
duration: 5
world: {jiggle: false}

bodies:
  # The case has its corner at [0, -1.1], pointing at Ann. The panes are 2 cm thick and 2 m wide.
  left_pane:  {type: static, box: [2, 3, 0.02], position: [-0.707, 1.5, -1.807], rotation: [0, -45, 0]}
  right_pane: {type: static, box: [2, 3, 0.02], position: [0.707, 1.5, -1.807], rotation: [0, 45, 0]}
  item: {box: [0.05, 0.05, 0.05], mass: 0.5, position: [-2, 1.5, 0], ccd: true, carryable: true}

players:
  ann:
    yaw: 90
    hold_distance: 2
    carry: {model: velocity_spring}
    script:
      - {grab: item}
      - {at: 0.3, look: {yaw: 5}, over: 0.3}
      - {at: 1.5, look: {yaw: 270}, over: 1}   # The long way round, to come from the right.
      - {at: 3, look: {yaw: 355}, over: 0.3}

expect:
  - {id: on_left_face, body: item, touching: left_pane, hold_point_distance: {min: 0.15}, at: 1.5}
  - {id: on_right_face, body: item, touching: right_pane, hold_point_distance: {min: 0.15}}
