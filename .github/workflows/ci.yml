name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: ${{ matrix.stages }}
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        stages: [unit gate viewer godot package, sanitize, lint windows]
    env:
      CCACHE_DIR: /tmp/ccache
      STAGES: ${{ matrix.stages }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: /tmp/ccache
          key: ccache-${{ strategy.job-index }}-${{ github.sha }}
          restore-keys: ccache-${{ strategy.job-index }}-
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates
      - uses: mamba-org/setup-micromamba@v3   # For Jolt.
      - run: echo "$STAGES" | xargs scripts/test

  gate:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    env:
      CCACHE_DIR: /tmp/ccache
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: /tmp/ccache
          key: ccache-gate-${{ github.sha }}
          restore-keys: ccache-gate-
      - run: >-
          scripts/carrysim check --timeout 60 --annotations --markdown "$GITHUB_STEP_SUMMARY"
          --junit report/junit.xml --html report/index.html --artifacts report/failures
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: carrysim-report
          path: report
