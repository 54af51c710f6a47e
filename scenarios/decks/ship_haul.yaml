include: _ship.yaml
description: On a ship under way at 4 m/s, a crate is hauled 8 m toward the bow and set down.
tags: [deck, force_spring]
duration: 9

players:
  ann:
    carry: {damping_frame: carrier}
    script:
      - {at: 0.2, grab: crate}
      - {at: 1, walk_to: [4, 0], relative_to: ship}
      - {at: 7.5, drop: true}

expect:
  - {id: in_hand, body: crate, hold_point_distance: {max: 0.6}, during: [1, 7.5]}
  - id: delivered
    body: crate
    relative_to: ship            # From the ship's center, 0.5 m under the deck.
    inside: {min: [3.7, 0.79, -1.6], max: [4.3, 0.81, -1.4]}
    speed: {max: 0.01}
