include: [_calm.yaml, ../_tray.yaml]
description: A laden tray is carried calmly. Nothing slides, topples or shakes.
tags: [gauntlet, guarded, stack]

expect:
  - {id: kept, body: load, held: true, during: [0.1, end]}
  - {id: first_stays, body: first, relative_to: load, displacement: {max: 0.03}, always: true}
  - {id: second_stays, body: second, relative_to: load, displacement: {max: 0.03}, always: true}
