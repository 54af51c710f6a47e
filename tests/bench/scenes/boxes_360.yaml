include: boxes_36.yaml
piles:
  box: {count: 360, radius: 5}
