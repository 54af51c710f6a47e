include: ../_crate.yaml
description: In free fall the spring hands over to the ray, so the box keeps up with a player who drops 12 m.
tags: [spring_raycast]
duration: 4.5

bodies:
  tower: {type: static, box: [4, 12, 4], position: [0, 6, 0]}
  crate: {position: [0, 13.5, -1.5]}

players:
  ann:
    position: [0, 12, 0]
    carry: {model: spring_raycast}
    script:
      - {grab: crate}
      - {walk_to: [0, -4], speed: 2}

expect:
  # A spring would trail by 1 m at the 15 m/s of her landing.
  - {id: keeps_up, player: ann, grounded: false, hold_point_distance: {max: 0.005}, during: [1.8, 2.6]}
  # At her walking speed, the spring's lag is 0.13 m. It fades after the switch, instead of being closed at once.
  - {id: no_jump, player: ann, grounded: false, hold_point_distance: {min: 0.05, max: 0.12}, eventually: true}
  - {id: lands_with_it, player: ann, height: {max: 0.001}, hold_point_distance: {max: 0.001}}
