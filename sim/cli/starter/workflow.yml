# Gates pull requests on carrysim. It needs no secret, so it also runs on those from forks.
name: carrysim

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          lfs: true
      # To upgrade, change both the version and the checksum, which each release's notes give.
      - uses: OWNER/REPOSITORY@vVERSION
        with:
          checksum: CHECKSUM
          working-directory: FOLDER
