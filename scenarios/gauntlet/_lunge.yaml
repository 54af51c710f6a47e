# Ann thrusts the load at what is ahead, and then does whatever comes to mind.
include: _load.yaml

players:
  ann:
    script:
      - {grab: load}
      - {hold_distance: 3.5, over: 0.1}

vary:
  players.ann.script.1: {hold_distance: 2.5..4, over: 0.03..0.3 log}
  players.ann.input: {moves: [flick, flick, shove, shove, jump, throw, reach, twist], count: 3..7, max_turn: 70, max_reach: 4}
