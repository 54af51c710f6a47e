include: _ship.yaml
description: A ship gathers way, turns and heels along a path, while a crate is carried across its deck.
tags: [deck, force_spring]
duration: 8

bodies:
  ship:
    velocity: null
    path:
      - {at: 4, position: [6, -0.5, 0], ease: in}
      - {at: 8, position: [18, -0.5, -1], rotation: [4, 20, 0]}
  crate: {velocity: null}

players:
  ann:
    carry: {damping_frame: carrier}
    script:
      - {grab: crate}
      - {at: 2, walk_to: [1, 2], relative_to: ship}

expect:
  # From rest, half the time covers a quarter of the way.
  - {id: gathers_way, body: ship, displacement: {near: 1.5, within: 0.001}, at: 2}
  - {id: aboard, player: ann, standing_on: ship, always: true}
  - {id: turns_with_it, player: ann, turned: {near: 20, within: 0.2}}
  - {id: in_hand, body: crate, hold_point_distance: {max: 0.6}, during: [1, end]}
  - {id: across, body: crate, relative_to: ship, inside: {min: [0.8, 1.5, 0.3], max: [1.2, 2, 0.7]}}
