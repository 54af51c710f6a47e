# A nightly hunt on eight machines. Copy it to .github/workflows/. Take the action's name and
# checksum from the workflow that `carrysim init` wrote.
name: hunt

on:
  schedule:
    - cron: "0 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  CHECKSUM: ""

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: OWNER/REPOSITORY@v0.1.0
        with: {checksum: "${{ env.CHECKSUM }}", check: false}
      - uses: actions/checkout@v7
        with: {lfs: true}
      # Status 1 means that this shard found something, which the merge reports.
      - run: >-
          carrysim hunt scenarios/my_hunt.yaml --runs 1000000 --seed ${{ github.run_number }}
          --shard ${{ matrix.shard }}/${{ strategy.job-total }} --json > shard.json || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard.json

  merge:
    needs: shard
    if: ${{ !cancelled() }}   # Runs even if a shard broke, and then names it.
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/REPOSITORY@v0.1.0
        with: {checksum: "${{ env.CHECKSUM }}", check: false}
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - run: carrysim merge shards --out findings
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: findings
          path: findings
