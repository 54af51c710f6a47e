include: _room.yaml
description: A ragdoll is swung and thrown about a closed room, by its torso, its head or a limb.
tags: [gauntlet, guarded, joints, ragdoll]

bodies:
  load: null

piles:
  doll: {count: 1, pieces: ragdoll, size: [1.7, 1.7], position: [0, 0.5, -1.4], radius: 0, mass: 30, carryable: true}

players:
  ann: {script: [{grab: doll_00_torso}, {hold_distance: 3.5, over: 0.1}]}

allow_failure:
  - {check: script, other: doll}

expect:
  - {id: inside, body: doll, inside: {min: [-2.501, -0.001, -2.701], max: [2.501, 3.201, 2.301]}, always: true}

vary:
  bodies.load: null
  bodies.load.mass: null
  bodies.load.rotation: null
  bodies.load.ccd: null
  bodies.load.friction: null
  bodies.load.restitution: null
  world.seed: 1..1000000
  piles.doll.size.*: 0.5..1.8
  piles.doll.mass: 2..70 log
  players.ann.script.0.grab: {one_of: [doll_00_torso, doll_00_head, doll_00_left_forearm]}
