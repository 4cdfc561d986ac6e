name: forwardtest
description: Find procedural defects in agent instructions.
inputs:
  mode:
    description: "`lint`, or `diff` to compare with `base` and write to the job summary."
    default: lint
  paths:
    description: For lint, the files or folders, one on each line.
    default: .
  baseline:
    description: For lint, a file of accepted findings.
    default: ""
  base:
    description: For diff, the revision to compare with. It must have been fetched.
    default: ${{ github.event.pull_request.base.sha }}
  fail-on:
    description: For lint, error (the default), warning, note or never. For diff, weakened (the default) or regression.
    default: ""
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v5
      with:
        python-version: "3.12"
        update-environment: false
    - shell: bash
      # Inputs go through the environment, so that the shell never runs them.
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        MODE: ${{ inputs.mode }}
        BASE: ${{ inputs.base }}
        BASELINE: ${{ inputs.baseline }}
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/forwardtest"
        "$RUNNER_TEMP/forwardtest/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
        forwardtest="$RUNNER_TEMP/forwardtest/bin/forwardtest"
        case "$MODE" in
          lint)
            paths=()
            while IFS= read -r path; do [ -z "$path" ] || paths+=("$path"); done <<<"$PATHS"
            "$forwardtest" lint --format github --fail-on "${FAIL_ON:-error}" ${BASELINE:+--baseline "$BASELINE"} -- "${paths[@]}" ;;
          diff)
            set -o pipefail
            "$forwardtest" diff --format markdown --fail-on "${FAIL_ON:-weakened}" -- "${BASE:?give a base revision}" | tee -a "$GITHUB_STEP_SUMMARY" ;;
          *) echo "mode: is lint or diff" >&2; exit 2 ;;
        esac
