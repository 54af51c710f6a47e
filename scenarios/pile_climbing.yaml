# Loose pieces give way underfoot. Frozen ones are as solid as the level, and cost the solver nothing.
description: 36 irregular pieces fall, settle and freeze; a player climbs the pile, and it stays put.
tags: [pile, freeze]
duration: 10
world: {seed: 2}                # Another seed gives another pile: try --set world.seed=3

bodies:
  floor: {type: static, box: [30, 1, 30], position: [0, -0.5, 0]}

# A pile generates its bodies, here named rubble_00 to rubble_35. Its name stands for all of them.
piles:
  rubble:
    count: 36
    pieces: [hull, compound]
    size: [1.1, 1.5]
    flatness: 0.85              # Slabs, about 0.2 m thick.
    radius: 2.4
    tilt: 5
    mass: 15
    freeze: true

players:
  ann:
    position: [0, 0, 4.5]
    script:
      # A background step goes on while the next ones run.
      - {at: 4, walk_to: [0, 0], speed: 1.5, background: true}
      # She walks up whatever is under 0.35 m, and jumps when something higher stops her short of the top.
      - repeat: 10
        may_fail: true          # She will not need all ten jumps.
        steps:
          - {wait: 0.1}
          - wait_until: {player: ann, grounded: true, speed: {max: 0.7}, inside: {min: [-5, -1, 0.05], max: [5, 5, 5]}}
          - {jump: 4}

expect:
  - {id: frozen, body: rubble, frozen: true, during: [4, end]}
  - {id: stays_put, body: rubble, displacement: {max: 0.001}, during: [4, end]}
  - {id: on_top, player: ann, height: {min: 1.2}, standing_on: rubble, at: end}

# Checks see every tick, but the golden needs only some.
trace: {every: 10}
