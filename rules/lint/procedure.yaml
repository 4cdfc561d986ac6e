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
    - AGENTS.md: "Do not push to main.\n"
      .claude/commands/ship.md: "1. Commit.\n2. Push to main.\n"
  passing:
    - AGENTS.md: |
        - Always squash the commits.
        - Never squash the commits without asking.
    - AGENTS.md: "- Delete the branch when the state is merged.\n- Never delete the branch if the state is closed.\n"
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
  severity: error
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
