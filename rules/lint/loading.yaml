invalid-frontmatter:
  severity: error
  summary: The frontmatter cannot be parsed
  reason: Hosts then drop the file, or load it with no name, description or tools. Cursor's bare globs are not YAML, and are fine.
  fix: correct the YAML
  failing:
    - .agents/skills/sum/SKILL.md: |
        ---
        name: sum
        description: Adds two things: rows and columns.
        ---
    - .agents/skills/sum/SKILL.md: "---\nname: sum\ndescription: Adds.\n\nAdd them.\n"
  passing:
    - .agents/skills/sum/SKILL.md: &sound |
        ---
        name: sum
        description: "Adds two things: rows and columns."
        ---
    - .cursor/rules/a.mdc: "---\nglobs: **/*.ts\n---\nBe brief.\n"
missing-field:
  severity: error
  summary: A required field is missing
  reason: The host skips the file, often without a word. Claude Code requires no field of a skill or a command.
  fix: add the field
  failing:
    - .agents/skills/sum/SKILL.md: |
        ---
        name: sum
        ---
    - .claude/agents/a.md: "Help.\n"
    - .github/agents/a.agent.md: "---\nname: a\n---\nHelp.\n"
  passing:
    - .agents/skills/sum/SKILL.md: *sound
    - .claude/skills/sum/SKILL.md: "Add them.\n"
invalid-field:
  severity: warning
  summary: A field's value is not one that its host accepts
  reason: >
    The host ignores the setting or refuses the file. A skill is judged by the Agent Skills specification,
    unless it is under `.claude/` or in a Claude Code plugin.
  fix: use a value that the host documents
  failing:
    - .agents/skills/sum/SKILL.md: |
        ---
        name: Sum_Rows
        description: Adds rows.
        ---
    - .agents/skills/total/SKILL.md: *sound
    - .claude/skills/a/SKILL.md: "---\ncontext: forked\n---\n"
    - .claude/agents/a.md: "---\nname: team:a\ndescription: A.\n---\n"
  passing:
    - .agents/skills/sum/SKILL.md: *sound
    - .claude/skills/a/SKILL.md: "---\nuser-invocable: no\nallowed-tools: [Read]\nargument-hint: [file]\n---\n"
duplicate-name:
  severity: error
  summary: Two skills or subagents in one folder share a name
  reason: A call by that name reaches only one of them.
  fix: rename one
  failing:
    - .claude/skills/sum/SKILL.md: *sound
      .claude/skills/sum-copy/SKILL.md: *sound
    - .claude/agents/a.md: *sound
      .claude/agents/old/a.md: *sound
  passing:
    - .claude/skills/sum/SKILL.md: *sound
      .agents/skills/sum/SKILL.md: *sound
shadowed-file:
  severity: warning
  summary: The host never loads this file
  reason: Another file takes its place, or its name is one that the host passes over, so edits to it change nothing.
  fix: merge the two files, or remove one
  failing:
    - AGENTS.md: |
        Run the tests.
      AGENTS.override.md: |
        Be brief.
    - .cursor/rules/style.md: "Be brief.\n"
    - .claude/commands/sum.md: "Add them.\n"
      .claude/skills/sum/SKILL.md: *sound
  passing:
    - AGENTS.md: |
        Run the tests.
      docs/AGENTS.override.md: |
        Be brief.
over-size-cap:
  severity: error
  summary: The host cuts the text
  reason: >
    Codex loads 32 KiB of AGENTS.md files from the root down, so the most specific guidance is lost first. Copilot
    allows an agent 30,000 characters, and Claude Code lists 1,536 of a skill's description.
  fix: move reference material to a file that is read on demand
  # In an example, `[N bytes]` stands for that much text.
  failing:
    - AGENTS.md: |
        [32760 bytes]
      api/AGENTS.md: |
        Never log a password.
    - .github/agents/a.agent.md: "---\ndescription: A.\n---\n[30100 bytes]\n"
    - .claude/skills/a/SKILL.md: "---\ndescription: [1600 bytes]\n---\n"
  passing:
    - AGENTS.md: |
        [30000 bytes]
      api/AGENTS.md: |
        Never log a password.
