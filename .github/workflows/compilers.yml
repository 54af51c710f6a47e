# Builds with MSVC and with Apple's Clang, and holds each to the goldens.
name: Other compilers

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  sources:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      - run: scripts/fetch-sources
      - uses: actions/upload-artifact@v7
        with: {name: sources, path: build/sources, retention-days: 1}

  build:
    needs: sources
    strategy:
      fail-fast: false
      matrix:
        include:
          - {runner: windows-latest, program: build/Release/carrysim.exe}
          - {runner: macos-latest, program: build/carrysim}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    defaults:
      run: {shell: bash}
    env:
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with: {name: sources, path: build/sources}
      - run: cmake -B build -DCARRYSIM_SOURCES="$GITHUB_WORKSPACE/build/sources"
      - run: cmake --build build --config Release --parallel 3
      - run: $PROGRAM check
