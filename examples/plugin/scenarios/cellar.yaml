description: Ann carries a crate through the cellar's doorway and sets it down.
duration: 7

bodies:
  cellar: {type: static, mesh: {file: cellar.obj}}
  crate: {box: [0.6, 0.6, 0.6], mass: 20, position: [0, 0.3, -1.5], carryable: true}

players:
  ann:
    carry: {model: my_spring, spring_constant: 900}
    script:
      - {at: 0.5, grab: crate}
      - {at: 1.5, walk_to: [0, -5]}
      - {wait: 0.5}
      - {drop: true}

expect:
  - {id: delivered, body: crate, inside: {min: [-1, 0, -8], max: [1, 0.5, -5]}, at: end}
