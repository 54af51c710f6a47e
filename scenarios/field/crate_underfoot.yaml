include: ../_crate.yaml
description: A player grabs the crate that she stands on and looks up. It slips from under her, and she gains no height.
tags: [field, collision, velocity_spring]
duration: 3

bodies:
  crate: {box: [1.2, 0.5, 1.2], position: [0, 0.25, 0]}

players:
  ann:
    position: [0, 0.5, 0]
    pitch: -90
    carry: {model: velocity_spring, collide_with_carrier: false}
    script:
      - {at: 0.3, grab: crate}
      - {look: {pitch: 45}, over: 2}

expect:
  - {id: starts_on_it, player: ann, standing_on: crate, at: 0.3}
  - {id: no_flight, player: ann, height: {max: 0.501}, always: true}
  - {id: crate_goes_up, body: crate, held: true, height: {min: 2}}
