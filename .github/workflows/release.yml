# Publishes a release from a tag, such as v0.1.0. The tag must be the version in CMakeLists.txt.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - name: Compare the tag with the version
        run: grep -F "project(carrysim VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates
      - uses: mamba-org/setup-micromamba@v3   # For Jolt.
      - run: scripts/release
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: build/release

  try:
    needs: build
    strategy:
      matrix:
        include:
          - {runner: ubuntu-22.04, archive: linux-x86_64.tar.gz}
          - {runner: ubuntu-24.04-arm, archive: linux-arm64.tar.gz}
          - {runner: windows-latest, archive: windows-x86_64.zip}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run: {shell: bash}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with: {name: release, path: build/release}
      - env:
          ARCHIVE: ${{ matrix.archive }}
        run: |
          if [[ $ARCHIVE == *.zip ]]; then unzip -q build/release/*"$ARCHIVE"; else tar -xzf build/release/*"$ARCHIVE"; fi
          mv carrysim-*/ unpacked
          unpacked/bin/carrysim check

  publish:
    needs: try
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: {name: release}
      - env:
          GH_TOKEN: ${{ github.token }}
        run: >-
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --notes-file notes.md
          carrysim* SHA256SUMS
