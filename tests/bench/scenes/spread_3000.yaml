include: spread_300.yaml
piles:
  box: {count: 3000}
