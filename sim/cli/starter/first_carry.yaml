# yaml-language-server: $schema=../carrysim.schema.json
#
# Meters, kilograms, seconds and degrees. Y is up, and a player starts out looking along -Z.
#   carrysim check     runs this, applies the physical checks, and compares the run with its golden
#   carrysim update    records a new golden, after a change that you meant
description: Ann carries a crate through a doorway and sets it down.
duration: 7

bodies:
  floor: {type: static, box: [20, 1, 20], position: [0, -0.5, 0]}
  left:  {type: static, box: [4, 3, 0.2], position: [-2.6, 1.5, -4]}
  right: {type: static, box: [4, 3, 0.2], position: [2.6, 1.5, -4]}
  crate: {box: [0.8, 0.8, 0.8], mass: 20, position: [0, 0.4, -1.5], carryable: true}

players:
  ann:
    position: [0, 0, 0]
    carry: {model: force_spring, spring_constant: 800}   # Change this, and see check fail.
    script:
      - {at: 0.5, grab: crate}
      - {at: 1.5, walk_to: [0, -5], speed: 1.5}
      - {wait: 0.5}
      - {drop: true}

# Tunneling, penetration, jitter, launches and more are always checked. These say what else must happen.
expect:
  - {event: picked_up, body: crate, count: 1}
  - {body: crate, inside: {min: [-1, 0, -9], max: [1, 0.5, -5]}, at: end}
