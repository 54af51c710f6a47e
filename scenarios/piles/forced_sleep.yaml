description: Only a body that is both slow and not spinning for the whole delay is frozen.
tags: [freeze]
duration: 2
world: {gravity: [0, 0, 0]}      # Afloat, so that each body keeps the motion that it is given.

bodies:
  creeping: &box {box: [0.5, 0.5, 0.5], velocity: [0, 0, 0.09], freeze: {delay: 0.4}}
  drifting: {<<: *box, position: [2, 0, 0], velocity: [0, 0, 0.11]}
  spinning: {<<: *box, position: [4, 0, 0], angular_velocity: [0, 9, 0], angular_damping: 0}
  jolted:   {<<: *box, position: [6, 0, 0]}

timeline:
  - {at: 0.3, impulse: jolted, linear: [0, 0, 1]}
  - {at: 0.5, impulse: jolted, linear: [0, 0, -1]}

expect:
  - {id: after_the_delay, event: frozen, body: creeping, during: [0.39, 0.42]}
  - {id: too_fast, body: drifting, frozen: false, always: true}
  - {id: spins_too_fast, body: spinning, frozen: false, always: true}
  - {id: timer_restarts, event: frozen, body: jolted, during: [0.89, 0.92]}
trace: {every: 10}
