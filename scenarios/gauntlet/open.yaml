include: _load.yaml
description: With nothing in the way, any load keeps up with flicks, sprints and twists, and is never dropped.
tags: [gauntlet, guarded]

bodies:
  load: {position: [0, 4.5, -1.5]}

# A bare hand, high enough that the load cannot reach the floor either.
players:
  ann:
    position: [0, 3, 0]
    bodiless: true
    script:
      - {grab: load}

expect:
  - {id: kept, body: load, held: true}

vary:
  players.ann.input: {moves: [flick, shove, reach, twist], count: 3..7, max_turn: 120, max_reach: 2.2}
