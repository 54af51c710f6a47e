include: [_calm.yaml, ../_bin.yaml]
description: A filled bin is carried calmly. It keeps up as an empty one does, and spills nothing.
tags: [gauntlet, guarded, stack]

expect:
  - {id: kept, body: load, held: true, during: [0.1, end]}
  - {id: keeps_up, body: load, hold_point_distance: {max: 0.45}, during: [0.1, end]}
  - {id: first_stays, body: first, relative_to: load, inside: &bin {min: [-0.24, -0.1, -0.24], max: [0.24, 0.21, 0.24]}, always: true}
  - {id: second_stays, body: second, relative_to: load, inside: *bin, always: true}
