description: A crate lands on a floor of tiles from a file, and glides over their seams without losing speed.
tags: [shapes]
duration: 6

bodies:
  tiles: {type: static, mesh: {file: tiles.obj}}
  crate: {box: [0.5, 0.5, 0.5], friction: 0, position: [-3.3, 0.4, 0.1], rotation: [0, 20, 0], velocity: [1, 0, 0]}

expect:
  # Nothing acts on it along the floor, so it goes 1 m/s × 6 s.
  - {id: glides, body: crate, inside: {min: [2.699, 0.249, 0.099], max: [2.701, 0.251, 0.101]}}
trace: {every: 20}
