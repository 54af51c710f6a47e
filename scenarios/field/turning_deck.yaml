include: rising_lift.yaml
description: On a deck that turns at 45°/s, a held crate stays at the hold point.

bodies:
  lift: null
  deck: {type: kinematic, cylinder: {radius: 5, height: 0.4}, position: [-2, -0.2, 0], angular_velocity: [0, 45, 0]}

expect:
  # Half a turn takes her to the far side of the axis.
  - {id: rides, player: ann, inside: {min: [-4.001, -0.001, -0.001], max: [-3.999, 0.001, 0.001]}}
  - {id: at_hold_point, body: crate, hold_point_distance: {max: 0.01}, during: [0.1, end]}
