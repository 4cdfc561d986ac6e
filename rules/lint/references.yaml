broken-link:
  severity: error
  summary: A link, an import or a file to read does not exist
  reason: >
    The agent goes on without those instructions. Placeholders, outputs, examples and paths in the user's future
    project are left alone. A missing import is a warning.
  fix: correct the path, or add the file
  failing:
    - .claude/skills/a/SKILL.md: |
        Read `references/style.md` first.
    - .claude/skills/a/SKILL.md: "Follow `./checks.md`.\n"
      .claude/skills/a/parts/checks.md: "Be careful.\n"
    - AGENTS.md: "See [the guide](docs/guide.md).\n"
    - CLAUDE.md: "@docs/rules.md\n"
    - .claude/skills/a/SKILL.md: "Run `${CLAUDE_SKILL_DIR}/scripts/go.py`.\n"
  passing:
    - .claude/skills/a/SKILL.md: |
        Read `references/style.md` first.
      .claude/skills/a/references/style.md: |
        Be brief.
    - .claude/skills/a/SKILL.md: "Read `src/main.py` and [the plan](plans/{name}.md). Write `./out.md`.\n"
    - CLAUDE.md: "Ask @maria about `@docs/x.md` and @types/node.\n\n```python\n@app.route\n```\n"
    - AGENTS.md: "Write links like `[text](page.md)`.\n"
broken-anchor:
  severity: warning
  summary: A link names a heading that does not exist
  reason: The section was renamed or removed, so the agent reads the wrong part or none.
  fix: use the heading's present name
  failing:
    - AGENTS.md: |
        Follow [the checks](#checks).

        ## Tests
    - AGENTS.md: "See [style](guide.md#style).\n"
      guide.md: "# Naming\n"
  passing:
    - AGENTS.md: |
        Follow [the checks](#tests--linting).

        ## Tests & `linting`
uninvocable-skill:
  severity: error
  summary: The model is told to invoke a skill that only the user can
  reason: "`disable-model-invocation: true` hides a skill from the model, and keeps it from being preloaded into a subagent."
  fix: ask the user to run it, or remove that setting
  failing:
    - CLAUDE.md: |
        Invoke the `deploy` skill.
      .claude/skills/deploy/SKILL.md: &closed |
        ---
        disable-model-invocation: true
        ---
        Deploy it.
    - .claude/agents/a.md: "---\nname: a\ndescription: A.\nskills: [deploy]\n---\nHelp.\n"
      .claude/skills/deploy/SKILL.md: *closed
  passing:
    - CLAUDE.md: |
        Ask the user to run `/deploy`.
      .claude/skills/deploy/SKILL.md: *closed
import-cycle:
  severity: warning
  summary: Files import each other
  reason: The host breaks the cycle where it likes, so what is loaded, and in what order, is not what was written.
  fix: remove one of the imports
  failing:
    - CLAUDE.md: |
        @style.md
      style.md: |
        @CLAUDE.md
  passing:
    - CLAUDE.md: |
        @style.md
      style.md: |
        Be brief.

outside-root:
  severity: warning
  summary: A link or an import leads to instructions outside the root
  reason: >
    They are never read, so nothing in them is checked or hashed, and another clone may not have them. A plain link
    is only a note.
  fix: move the file into the repository, or suppress this if each user supplies it
  failing:
    - CLAUDE.md: |
        Follow @../team/rules.md too.
  passing:
    - CLAUDE.md: |
        Follow @team/rules.md too.
      team/rules.md: |
        Keep commits small.
unknown-agent:
  severity: warning
  summary: A subagent, skill or command that this repository should define is not there
  reason: >
    It was renamed or has the wrong prefix, so the hand-off fails or the agent improvises. Built-in names and other
    plugins' are left alone, and a name that nothing marks as this repository's is a note.
  fix: correct the name, or list it under `never-follow` if it is installed separately
  failing:
    - CLAUDE.md: |
        Launch the `link-checker` agent.
      .claude/agents/links.md: &links |
        ---
        name: links-checker
        description: Checks links.
        ---
        Check each link.
    - CLAUDE.md: "| Fault | Subagent type |\n|---|---|\n| Spelling | `speller` |\n"
      .claude/agents/links.md: *links
  passing:
    - CLAUDE.md: |
        Launch the `links-checker` agent, then the `Explore` agent.
      .claude/agents/links.md: *links
missing-script:
  severity: warning
  summary: A bundled script that is run is not there
  reason: The command fails, and the agent may write a script of its own in its place.
  fix: correct the name, or commit the script
  failing:
    - .claude/skills/a/SKILL.md: |
        ```sh
        python3 scripts/tally.py
        ```
      .claude/skills/a/scripts/count.py: |
        print(1)
  passing:
    - .claude/skills/a/SKILL.md: |
        ```sh
        python3 scripts/count.py
        ```
      .claude/skills/a/scripts/count.py: |
        print(1)
