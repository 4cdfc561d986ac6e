contradiction:
  severity: error
  summary: One thing is both required and forbidden, or has two limits
  reason: The agent must break one of the two passages, and which one varies from run to run.
  fix: keep one, or say when each applies
  failing:
    - AGENTS.md: |
        - Always squash the commits.
        - Never squash the commits.
    - AGENTS.md: "- Delete the branch when the state is merged or closed.\n- Never delete the branch if the state is closed.\n"
    - AGENTS.md: "Keep commit subjects under 50 characters.\n\nKeep commit subjects under 72 characters.\n"
    - SKILL.md: "Read [the notes](notes.md). Never delete the lock file.\n"
      notes.md: "Delete the lock file.\n"
    - AGENTS.md: "Do not push to main.\n"
      .claude/commands/ship.md: "1. Commit.\n2. Push to main.\n"
  passing:
    - AGENTS.md: |
        - Always squash the commits.
        - Never squash the commits without asking.
    - AGENTS.md: "- Delete the branch when the state is merged.\n- Never delete the branch if the state is closed.\n"
    - AGENTS.md: "Never add a dependency.\n\nAdd no dependency.\n"
    - AGENTS.md: "Never use tabs.\n"
      legacy/AGENTS.md: "Always use tabs.\n"
    - AGENTS.md: "## Step 1: Plan\n\nDo not edit the files.\n\n## Step 2: Act\n\nEdit the files.\n"
    - AGENTS.md: "Never push to main, except for a release.\n\n1. Tag it.\n2. Push to main.\n"
    - AGENTS.md: "Keep commit subjects under 50 characters.\n\nKeep body lines under 72 characters.\n"
dangling-step:
  severity: error
  summary: A reference names a step that does not exist
  reason: The agent has to guess where to go, usually because steps were renumbered.
  fix: name a step that exists
  failing:
    - AGENTS.md: |
        1. Read the ticket. If it is closed, go to step 4.
        2. Answer it.
    - AGENTS.md: "## Phase 1: Read\n\nIf it is short, skip to Phase 2c.\n\n## Phase 2: Write\n\nWrite it.\n"
  passing:
    - AGENTS.md: |
        1. Read the ticket. If it is closed, go to step 2.
        2. Answer it.
    - AGENTS.md: "1. Read the ticket.\n2. Repeat step 7 of `triage.md`.\n"
    - AGENTS.md: "## Step 1: Read\n\nGo to step 2b.\n\n## Step 2: Write\n\n1. Draft.\n2. Polish.\n"
mislabelled-step:
  severity: error
  summary: A reference's number and title name different steps
  reason: The agent goes by one or the other, and one of them is wrong.
  fix: give the number that the title has
  failing:
    - AGENTS.md: |
        1. Read the ticket. If it is clear, go to step 2 (Reply).
        2. Research.
        3. Reply.
  passing:
    - AGENTS.md: |
        1. Read the ticket. If it is clear, go to step 3 (Reply).
        2. Research.
        3. Reply.
unreachable-step:
  severity: warning
  summary: No path leads to a step
  reason: The step before it always stops or jumps, so an agent that obeys never does this one.
  fix: give the stop or the jump a condition, or remove the step
  failing:
    - AGENTS.md: |
        1. Write the notes. Go to step 3.
        2. Check the links.
        3. Hand them over.
    - AGENTS.md: "1. Write the notes.\n2. Report the result and stop.\n3. Check the links.\n"
  passing:
    - AGENTS.md: |
        1. Write the notes. If they have no links, go to step 3.
        2. Check the links.
        3. Hand them over.
    - AGENTS.md: "1. Show the plan, wait for approval, and stop.\n2. Carry it out.\n"
unproduced-artifact:
  severity: warning
  summary: A step reads a file that no earlier step writes
  reason: The file was renamed or its step was removed, so the agent finds nothing, or a stale copy.
  fix: use the name that the earlier step writes, or add the step
  failing:
    - AGENTS.md: |
        1. Write the totals to `out/totals.csv`.
        2. Read `out/total.csv` and chart it.
    - AGENTS.md: "1. Count the rows.\n2. Read `counts.json` from step 1.\n"
  passing:
    - AGENTS.md: |
        1. Write the totals to `out/totals.csv`.
        2. Read `out/totals.csv` and chart it.
    - AGENTS.md: "1. Read `package.json`.\n2. Name the project.\n"
competing-writers:
  severity: warning
  summary: Workers that run at once write the same file
  reason: The last to finish overwrites the others, and nothing reports the loss.
  fix: give each worker its own file, and merge them afterwards
  failing:
    - AGENTS.md: |
        1. Launch three subagents in parallel. Each writes its findings to `findings.md`.
        2. Summarize.
    - AGENTS.md: |
        1. In parallel:
           - Launch a tester subagent that writes `report.md`.
           - Launch a critic subagent that writes `report.md`.
        2. Summarize.
  passing:
    - AGENTS.md: |
        1. Launch three subagents in parallel. Each writes its findings to `findings-<n>.md`.
        2. Summarize.
    - AGENTS.md: "1. Launch three subagents, one at a time. Each appends to `log.md`.\n2. Summarize.\n"
tool-not-granted:
  severity: error
  summary: A subagent is told to do what its tools cannot
  reason: >
    A Claude Code subagent has only the tools in its `tools` list, so it skips the step or makes up the result.
    A skill's `allowed-tools` only pre-approves, and is not checked.
  fix: add the tool, or leave that work to the caller
  failing:
    - .claude/agents/checker.md: |
        ---
        name: checker
        description: Checks a change.
        tools: Read, Grep
        ---
        Run `make test` and return the result.
    - .claude/agents/a.md: "---\nname: a\ndescription: A.\ndisallowedTools: Task\n---\nSpawn a search subagent.\n"
    - .claude/agents/a.md: "---\nname: a\ndescription: A.\ntools: [Read]\n---\nSave the notes to `notes.md`.\n"
    - .claude/agents/a.md: "---\nname: a\ndescription: A.\ntools: Read\n---\nUse WebFetch for the page.\n"
  passing:
    - .claude/agents/checker.md: |
        ---
        name: checker
        description: Checks a change.
        tools: Read, Bash(make *)
        ---
        Run `make test` and return the result.
    - .claude/skills/a/SKILL.md: "---\nallowed-tools: Read\n---\nRun `make test`.\n"
    - .claude/agents/a.md: "---\nname: a\ndescription: A.\ntools: Read\n---\nDo not run `make test`.\n"
subagent-asks-user:
  severity: warning
  summary: A subagent or a forked skill asks the user
  reason: A Claude Code subagent cannot reach the user, so it answers for them or returns with the work undone.
  fix: return the question to the caller, or do not run this as a subagent
  failing:
    - .claude/skills/prune/SKILL.md: |
        ---
        context: fork
        ---
        Ask the user which branches to delete.
    - .claude/agents/a.md: "---\nname: a\ndescription: A.\n---\nConfirm the list with the user.\n"
  passing:
    - .claude/skills/prune/SKILL.md: |
        ---
        context: fork
        ---
        Return the list of stale branches. Do not ask the user anything.
    - .claude/skills/prune/SKILL.md: "Ask the user which branches to delete.\n"
    - .claude/agents/a.md: |
        Ask the user which branches to delete. When run as a subagent, return the question instead.
    - .claude/agents/a.md: |
        <example>
        Ask the user which branches to delete.
        </example>
duplicate-step:
  severity: warning
  summary: Two steps have one number, and something refers to it
  reason: The agent has to guess which of them the reference means.
  fix: renumber the steps, and the references to them
  failing:
    - AGENTS.md: |
        1. Read the ticket. If it is clear, go to step 2.
        2. Research.
        2. Reply.
  passing:
    - AGENTS.md: |
        1. Read the ticket. If it is clear, go to step 3.
        2. Research.
        3. Reply.
    - AGENTS.md: "1. Read the ticket.\n2. Research.\n2. Reply.\n"
bypassed-gate:
  severity: warning
  summary: A path to a commit, merge or publication avoids a required check or approval
  reason: The text calls the gate required, but an agent that takes this jump gets to the effect without it, or with changes that it never saw.
  fix: make the jump lead to the gate
  failing:
    - AGENTS.md: |
        1. Make the change. If it is small, skip to step 3.
        2. Run the tests. They are mandatory.
        3. Run `git push`.
    - AGENTS.md: "1. Always run the tests.\n2. Read the comments. If there are any, fix them and go to step 3.\n3. Run `gh pr merge`.\n"
  passing:
    - AGENTS.md: |
        1. Make the change. If the user explicitly waives the tests, skip to step 3.
        2. Run the tests. They are mandatory.
        3. Run `git push`.
    - AGENTS.md: "1. Always run the tests.\n2. Read the comments. If there are any, fix them and go back to step 1.\n3. Run `gh pr merge`.\n"
misordered-steps:
  severity: warning
  summary: A step uses what a later one makes, or destroys what a later one needs
  reason: The agent finds nothing, or a stale copy, and may carry on as if it had.
  fix: put the steps in the order in which they are needed
  failing:
    - AGENTS.md: |
        1. Write the figures to `tmp/figures.csv`.
        2. Delete `tmp/`.
        3. Upload `tmp/figures.csv`.
    - AGENTS.md: "1. Read `totals.csv` and chart it.\n2. Generate `totals.csv` from the ledger.\n"
    - AGENTS.md: "1. Run `git push`.\n2. Run `git commit -am done`.\n"
  passing:
    - AGENTS.md: |
        1. Write the figures to `tmp/figures.csv`.
        2. Upload `tmp/figures.csv`.
        3. Delete `tmp/`.
    - AGENTS.md: "1. Run `rm -r dist`.\n2. Run the build.\n3. Upload `dist/app.zip`.\n"
    - AGENTS.md: "1. Run `cat totals.csv`.\n2. Run `mv sorted.csv totals.csv`.\n"
duplicate-effect:
  severity: warning
  summary: Two steps or roles on one path make the same outward effect
  reason: The second fails, or leaves two pull requests or releases where one was meant.
  fix: make it in one place, and look it up in the other
  failing:
    - AGENTS.md: |
        1. Follow `wrap-up.md`.
        2. Run `gh pr create`.
      wrap-up.md: |
        1. Commit.
        2. Open a pull request.
  passing:
    - AGENTS.md: |
        1. If the work is unfinished, run `gh pr create --draft`.
        2. Otherwise run `gh pr create`.
unhandled-status:
  severity: warning
  summary: A worker and its caller do not agree on the statuses
  reason: The caller has no branch for something that the worker returns, or waits for a word that it never says.
  fix: list the same statuses in both files
  failing:
    - CLAUDE.md: |
        1. Launch the `prover` agent.
        2. If it returns PROVED, go on. If it returns REFUTED, stop.
      .claude/agents/prover.md: &prover |
        Reply with `PROVED`, `REFUTED` or `UNDECIDED`.
  passing:
    - CLAUDE.md: |
        1. Launch the `prover` agent.
        2. If it returns PROVED, go on. Otherwise stop.
      .claude/agents/prover.md: *prover
