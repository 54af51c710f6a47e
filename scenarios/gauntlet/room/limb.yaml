include: [_room.yaml, ../_limb.yaml]
description: A load with a jointed limb is swung and thrown about a closed room.
tags: [gauntlet, guarded, joints]

expect:
  - {id: load_inside, body: load, inside: &room {min: [-2.501, -0.001, -2.701], max: [2.501, 3.201, 2.301]}, always: true}
  - {id: limb_inside, body: limb, inside: *room, always: true}
