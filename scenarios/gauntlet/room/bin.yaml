include: [_room.yaml, ../_bin.yaml]
description: A filled bin is swung and thrown about a closed room. Things may spill, but not through anything.
tags: [gauntlet, guarded, stack]

# A prop that is clamped on the wall hangs by friction, which the floating check does not know.
limits: {floating: off}

expect:
  - {id: load_inside, body: load, inside: &room {min: [-2.501, -0.001, -2.701], max: [2.501, 3.201, 2.301]}, always: true}
  - {id: first_inside, body: first, inside: *room, always: true}
  - {id: second_inside, body: second, inside: *room, always: true}
