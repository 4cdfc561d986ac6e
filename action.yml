name: forwardtest
description: Find procedural defects in agent instructions.
inputs:
  paths:
    description: Files or folders to lint, one on each line.
    default: .
  fail-on:
    description: The least severity that fails the step (error, warning, note or never).
    default: error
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
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/forwardtest"
        "$RUNNER_TEMP/forwardtest/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
        paths=()
        while IFS= read -r path; do [ -z "$path" ] || paths+=("$path"); done <<<"$PATHS"
        "$RUNNER_TEMP/forwardtest/bin/forwardtest" lint --format github --fail-on "$FAIL_ON" -- "${paths[@]}"
