# Two equal springs hold the crate midway between the hands, and Bob's is 0.8 m/s x 0.15 s = 0.12 m behind.
include: ../two_player_lift.yaml
description: With 150 ms of lag for one of two carriers, the crate trails 60 mm farther.
tags: [co-op, latency, force_spring]
trace: {every: 30}

players:
  bob: {latency: {delay: 0.15}}

expect:
  - {id: lifted, body: crate, height: {near: 1.1325, within: 0.005}, at: 5}
  - {id: keeps_pace, body: crate, speed: {near: 0.8, within: 0.02}, during: [7, 10]}
  # Without lag it is at -2.9233.
  - {id: trails, body: crate, inside: {min: [-0.01, 1.1, -2.866], max: [0.01, 1.2, -2.861]}, at: 9}
  - {id: arrives, body: crate, inside: {min: [-0.1, 0, -4.1], max: [0.1, 2, -3.9]}, at: 11.5}
