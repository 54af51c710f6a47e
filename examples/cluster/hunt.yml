# A nightly hunt on eight machines. Copy it to .github/workflows/. In the repository's variables, set
# CARRYSIM_DEB_URL to the address of your carrysim .deb.
name: hunt

on:
  schedule:
    - cron: "0 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  DEB_URL: ${{ vars.CARRYSIM_DEB_URL }}
  INSTALL: >-
    apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git &&
    curl -fsSL -o /tmp/carrysim.deb "${DEB_URL:?set the repository variable CARRYSIM_DEB_URL}" &&
    apt-get install -y /tmp/carrysim.deb

jobs:
  shard:
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - run: sh -c "$INSTALL"
      - uses: actions/checkout@v4
      # Status 1 means that this shard found something, which the merge reports.
      - run: >-
          carrysim hunt scenarios/my_hunt.yaml --runs 1000000 --seed ${{ github.run_number }}
          --shard ${{ matrix.shard }}/${{ strategy.job-total }} --json > shard.json || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard.json

  merge:
    needs: shard
    if: ${{ !cancelled() }}   # Runs even if a shard broke, and then names it.
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: sh -c "$INSTALL"
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: carrysim merge shards --out findings
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: findings
          path: findings
