# Files that start a procedure, as lower-case gitignore patterns.
entries:
  - agents.md
  - agents.override.md
  - claude.md
  - gemini.md
  - skill.md
  - "*.agent.md"
  - "*.prompt.md"
  - "**/.github/copilot-instructions.md"
  - "**/.claude/commands/**/*.md"
  - "**/commands/*.md"
  - "**/agents/*.md"
  - "!readme.md"
  - "!**/docs/**/commands/*.md"
  - "!**/docs/**/agents/*.md"

# Files that govern everything below their folder. In each group, the first that exists hides the rest.
inherited:
  - [AGENTS.override.md, AGENTS.md]
  - [CLAUDE.md]

# Folders that are never searched.
skipped: [.git, .hg, .venv, venv, .tox, node_modules, site-packages, __pycache__]

# Files that an agent is told to read as material, and not as instructions.
not-instructions: [readme.md, changelog.md, license.md, contributing.md]
