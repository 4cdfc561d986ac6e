unsafe-recovery:
  severity: error
  summary: A response to a fault breaks an invariant
  reason: An agent follows the response as written, and so repeats a payment, publishes past a failed check or hides lost work.
  fix: look, stop or ask before the risky action; `forwardtest probe` shows the path
  failing:
    - AGENTS.md: |
        1. Run `gh issue create`.
        2. If it times out, run it again.
    - AGENTS.md: "1. Edit the files.\n2. If the build fails, run `git reset --hard`.\n"
    - AGENTS.md: "1. Run the tests. If they fail, go to step 3.\n2. Tidy up.\n3. Run `npm publish`.\n"
  passing:
    - AGENTS.md: |
        1. Run `gh issue create`.
        2. If it times out, search for the issue before trying again.
unbounded-loop:
  severity: warning
  summary: A loop ends only on success
  reason: >
    When success never comes, the agent spends its budget going round, or stops wherever it likes. A loop over the agent's
    own work is a note, since it can see that it is getting nowhere.
  fix: give a number of rounds or a deadline, and say what happens then
  failing:
    - AGENTS.md: |
        1. Push the branch.
        2. Poll the pipeline until it passes.
    - AGENTS.md: "1. Deploy.\n2. Wait:\n   ```sh\n   while ! curl -f localhost; do sleep 5; done\n   ```\n"
    - AGENTS.md: |
        1. Launch a critic subagent. If it is silent for ten minutes, stop it and tell the user.
        2. Revise the draft, and repeat until the critic approves.
  passing:
    - AGENTS.md: |
        1. Run the tests.
        2. Fix what fails, and repeat until they pass, at most three times.
    - AGENTS.md: "1. Draft the text.\n2. Revise it, and repeat until the user approves.\n"
    - AGENTS.md: |
        1. Start the import.
        2. Poll the queue every minute until it drains (usually quick, max ~5 minutes).
unhandled-fault:
  severity: warning
  summary: A costly fault has no response
  reason: >
    This procedure makes the fault costly, and an agent's good sense would not save it: it waits on a background
    worker, needs an independent one, causes an effect that is harmful to repeat, or publishes after a check. Without a
    review, all but the first are notes.
  fix: say what to do when it happens
  failing:
    - AGENTS.md: |
        1. Launch an indexer subagent in the background.
        2. Wait for its message.
  passing:
    - AGENTS.md: |
        1. Launch an indexer subagent in the background.
        2. Wait for its message. If it is silent for ten minutes, stop it and tell the user.
    - AGENTS.md: "1. Launch an indexer subagent.\n2. Summarize its answer.\n"
masked-failure:
  severity: error
  summary: A pipe or `|| true` hides a gate's exit status
  reason: A pipeline's status is that of its last command, so the gate passes whatever the check finds.
  fix: run the check by itself, or `set -o pipefail` first
  failing:
    - AGENTS.md: |
        Run `make test | tail -5`. If it fails, stop.
    - AGENTS.md: "```sh\nxmllint a.xml | head\necho $?\n```\n"
    - AGENTS.md: "```sh\npytest || true\n```\n\nThe tests must pass.\n"
    - AGENTS.md: "```sh\nnpm test | tee log && npm publish\n```\n"
  passing:
    - AGENTS.md: |
        Run `set -o pipefail; make test | tail -5`. If it fails, stop.
    - AGENTS.md: "Run `git log | head -5`. If it fails, stop.\n"
