include: long_locker.yaml
description: Taken in 20° off, where a force spring jams, a guarded locker turns against the door frame and arrives.
tags: [field, doorway, orientation, guarded]

players:
  ann:
    carry: {model: guarded}
    script:
      - {grab: locker}
      - {at: 0.7, rotate: [0, 70, 0], over: 1}
      - {at: 2, walk: [0, -1.2], for: 5}

limits: [{peak_penetration: 0.0001, during: [0.1, end]}]
expect:
  - {id: scrapes, body: locker, touching: left, eventually: true}
  - {id: arrives, body: locker, held: true, inside: {min: [-0.01, 1.49, -7.51], max: [0.01, 1.51, -7.49]}}
