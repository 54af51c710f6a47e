include: ../_floor.yaml
description: A box lands flush on two rails that only its corner rays find, and falls once they are gone.
tags: [landing]
duration: 3

bodies:
  rails:
    type: static
    compound: [{box: [0.2, 0.2, 2], position: [-0.3, 0, 0]}, {box: [0.2, 0.2, 2], position: [0.3, 0, 0]}]
    position: [0, 0.9, 0]
  box: {box: [0.6, 0.6, 0.6], position: [0, 2, 0], ray_support: true}

timeline:
  - {at: 2, remove: rails}

limits: {peak_penetration: 0.001}
expect:
  - {id: on_the_rails, body: box, bottom: {near: 1, within: 0.001}, during: [0.5, 2]}
  - {id: on_the_floor, body: box, bottom: {near: 0, within: 0.001}}
