description: Ann carries one of a Godot level's crates to its kitchen.
include: ../house.tscn
duration: 10

bodies:
  Props/*: {carryable: true}

players:
  ann:
    below: Hall
    script:
      - {walk_to: Crate}
      - {look_at: Crate, over: 0.4}
      - {grab: Crate}
      - {walk_to: Kitchen}
      - {drop: true}

expect:
  - {body: Crate, inside: {min: [-5, -0.1, -10], max: [5, 0.5, -4.1]}, at: end}
