# Gates pull requests on carrysim. In the repository's variables, set CARRYSIM_DEB_URL to the address of
# your carrysim .deb, which `scripts/package` builds.
name: carrysim

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12   # Goldens are exact for one Bullet build, so pin the one that recorded them.
    steps:
      - name: Install carrysim
        env:
          DEB_URL: ${{ vars.CARRYSIM_DEB_URL }}
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git
          curl -fsSL -o /tmp/carrysim.deb "${DEB_URL:?set the repository variable CARRYSIM_DEB_URL}"
          apt-get install -y /tmp/carrysim.deb
      - uses: actions/checkout@v4
      - name: Check
        run: >-
          carrysim check --annotations --markdown "$GITHUB_STEP_SUMMARY"
          --html carrysim-report/index.html --artifacts carrysim-report
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: carrysim-report
          path: carrysim-report
