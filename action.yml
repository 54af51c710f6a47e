name: carrysim
description: Installs a pinned release of carrysim, runs the gate, and posts the reports.

inputs:
  checksum:
    description: The checksum in the notes of the release. The release is the one of this action's own version.
    required: true
  working-directory:
    description: The folder of the project.
    default: .
  arguments:
    description: More for `carrysim check`, such as `--shard 1/4`.
    default: --timeout 60
  check:
    description: With `false`, carrysim is only put on the PATH.
    default: "true"
  report-name:
    description: The artifact that a failure uploads. Jobs of one workflow need different ones.
    default: carrysim-report
  token:
    description: Reads the release, if this action's repository is private. Pull requests from forks have none.
    default: ""
  url:
    description: The address of a folder with the release's archives, in place of this action's repository.
    default: ""

runs:
  using: composite
  steps:
    - name: Install carrysim
      shell: bash
      env:
        CHECKSUM: ${{ inputs.checksum }}
        CARRYSIM_REPOSITORY: ${{ github.action_repository }}
        CARRYSIM_URL: ${{ inputs.url }}
        GH_TOKEN: ${{ inputs.token }}
      run: |
        bin=$(bash "${GITHUB_ACTION_PATH//\\//}/scripts/install-release" "$CHECKSUM" "${RUNNER_TEMP//\\//}")
        "$bin/carrysim" --version
        if [ "$RUNNER_OS" = Windows ]; then bin=$(cygpath -w "$bin"); fi
        echo "$bin" >>"$GITHUB_PATH"

    - name: Check
      id: check
      if: inputs.check == 'true'
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGUMENTS: ${{ inputs.arguments }}
        REPORT: ${{ runner.temp }}/${{ inputs.report-name }}
      run: |
        mapfile -t arguments < <(xargs -r printf '%s\n' <<<"$ARGUMENTS")
        carrysim check --annotations --markdown "$GITHUB_STEP_SUMMARY" --junit "$REPORT/junit.xml" \
          --html "$REPORT/index.html" --artifacts "$REPORT/failures" "${arguments[@]}"

    - name: Upload the report
      if: failure() && steps.check.outcome == 'failure'
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.report-name }}
        path: ${{ runner.temp }}/${{ inputs.report-name }}
