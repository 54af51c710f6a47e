include: _ship.yaml
description: A player who jumps on a moving ship keeps its speed, and lands where she took off.
tags: [deck, walking]
duration: 2

players:
  ann: {script: [{at: 0.5, jump: 4}]}

expect:
  - {event: landed, body: ship, count: 1}
  - {id: same_spot, player: ann, relative_to: ship, displacement: {max: 0.01}}
