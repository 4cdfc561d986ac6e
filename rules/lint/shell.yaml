unset-variable:
  severity: warning
  summary: Nothing sets a variable or a placeholder before its use
  reason: >
    It expands to nothing, so the command acts on the wrong thing. Conventional environment variables, defaults and names
    that the prose explains are left alone.
  fix: set it in the same block, or say what goes in its place
  failing:
    - AGENTS.md: |
        1. Start the export.
        2. Fetch it:
           ```sh
           exporter fetch "$BATCH_NO"
           ```
    - .claude/skills/a/SKILL.md: "Read `${CLAUDE_SKILLS_DIR}/notes.md`.\n"
  passing:
    - AGENTS.md: |
        1. Start the export, and call its number `$BATCH_NO`.
        2. Fetch it:
           ```sh
           exporter fetch "$BATCH_NO" "$HOME"
           ```
lost-shell-state:
  severity: warning
  summary: A shell variable or function is set in one step's command and used in a later one's
  reason: >
    Hosts run each command in a new shell, so the variable is empty. If its value is written out or printed, the agent
    can fill it in, and this is a note.
  fix: set it again in each block, or print it and say to substitute the value
  failing:
    - AGENTS.md: |
        1. Make room:
           ```sh
           WORK=$(mktemp -d)
           ```
        2. Tidy up:
           ```sh
           rm -r "$WORK/"*
           ```
  passing:
    - AGENTS.md: |
        1. Make room:
           ```sh
           WORK=$(mktemp -d); echo "$WORK"
           ```
        2. Tidy up:
           ```sh
           rm -r "$WORK/"*
           ```
substituted-literal:
  severity: warning
  summary: The host replaces a `$1` in awk, shell or a price with an argument
  reason: >
    Claude Code substitutes `$` and a digit throughout a skill or a command, code included. If the file declares no
    arguments, this is a note.
  fix: put one backslash before the dollar sign
  failing:
    - .claude/commands/a.md: |
        Run `ls -l $ARGUMENTS | awk '{print $5}'`.
    - .claude/commands/a.md: "Price $ARGUMENTS at $1.50 a page.\n"
  passing:
    - .claude/commands/a.md: |
        Run `ls -l $0 | awk '{print \$5}'` for $ARGUMENTS.
