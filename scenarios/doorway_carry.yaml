# Start here: this file shows the parts of a scenario. docs/reference/keys.md lists every key.
# Units are meters, kilograms, seconds and degrees. Y is up, and sizes are full sizes.
description: An off-center crate bumps the door frame, slides through and is set down beyond.
tags: [doorway, force_spring]
duration: 9

# The level and its props. A body is dynamic unless it says otherwise.
bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  left:  {type: static, box: [4, 3, 0.2], position: [-2.6, 1.5, -4]}   # The opening is 1.2 m wide.
  right: {type: static, box: [4, 3, 0.2], position: [2.6, 1.5, -4]}
  crate: {box: [0.8, 0.8, 0.8], mass: 20, position: [0.3, 0.4, -1.5], carryable: true}

players:
  ann:
    position: [0, 0, 0]        # The feet. She looks along -Z.
    hold_offset: [0.3, 0, 0]   # She holds the crate to her right, so 10 cm of it meets the frame.
    carry: {model: force_spring, spring_constant: 800}
    # Steps run in order. Each begins when the one before it ends, but not before its `at`.
    script:
      - {at: 0.5, grab: crate}
      - {at: 1.5, walk_to: [0, -5], speed: 1.5}
      - {look: {pitch: -30}, over: 0.8}
      - {wait: 0.7}
      - {drop: true}

# Tunneling, penetration, jitter and floating are checked without being asked for. Expectations prove that
# the run did what the description says: a crate that never moved would pass all of those checks.
expect:
  - {event: picked_up, body: crate, count: 1}
  - {id: bumps_frame, body: crate, touching: right, eventually: true}
  - {id: carried, body: crate, bottom: {min: 0.3}, during: [1.5, 4.8]}
  - {event: dropped, body: crate, reason: drop, count: 1}
  - {id: set_down_beyond, body: crate, inside: {min: [-1, 0.39, -8], max: [1, 0.41, -5.5]}, speed: {max: 0.05}, at: end}
