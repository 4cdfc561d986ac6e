# Kinds of instruction file, as lower-case gitignore patterns. The first kind that matches wins.
# `paths` are tried anywhere, and `in-plugin` from the top of a Claude Code plugin.
# `imports` marks the kinds whose host expands `@path`, and `since-lock` those that a version 1 lock does not know.
kinds:
  claude-agent: {paths: ["**/.claude/agents/**/*.md"]}
  claude-command: {paths: ["**/.claude/commands/**/*.md"], in-plugin: ["/commands/**/*.md"]}
  claude-rule: {paths: ["**/.claude/rules/**/*.md"]}
  claude-skill: {paths: ["**/.claude/skills/**/skill.md"], in-plugin: ["/skills/**/skill.md"]}
  skill: {paths: [skill.md]}
  codex-agent: {paths: ["**/.codex/agents/**/*.toml"], since-lock: 2}
  gemini-command: {paths: ["**/.gemini/commands/**/*.toml"], since-lock: 2}
  gemini-agent: {paths: ["**/.gemini/agents/[!_]*.md"], since-lock: 2}
  opencode-agent: {paths: ["**/.opencode/agent/**/*.md", "**/.opencode/agents/**/*.md", "**/.opencode/mode/*.md", "**/.opencode/modes/*.md"], since-lock: 2}
  opencode-command: {paths: ["**/.opencode/command/**/*.md", "**/.opencode/commands/**/*.md"], since-lock: 2}
  copilot-agent: {paths: ["*.agent.md", "**/.github/agents/*.md"]}
  copilot-prompt: {paths: ["*.prompt.md"]}
  copilot-rule: {paths: ["*.instructions.md"]}
  copilot-instructions: {paths: ["**/.github/copilot-instructions.md"]}
  plugin-agent: {in-plugin: ["/agents/**/*.md"]}
  cursor-rule: {paths: ["**/.cursor/rules/**/*.mdc"]}
  cursor-stray: {paths: ["**/.cursor/rules/**/*.md"]}
  agents-md: {paths: [agents.md, agents.override.md]}
  claude-md: {paths: [claude.md, claude.local.md], imports: true}
  gemini-md: {paths: [gemini.md], imports: true}
  # Laid out like a plugin's files, but with no manifest to say which host loads them.
  other: {paths: ["**/commands/*.md", "**/agents/*.md", "!**/docs/**", "!**/references/**"]}

# Not found by a search, as case-sensitive gitignore patterns: documentation, and other tools' test data.
not-entries: [README.md, readme.md, agents.md, claude.md, gemini.md, "**/test*/**/fixtures/", testdata/]

# Files that govern everything below their folder. In each group, the first that exists hides the rest.
inherited:
  - [AGENTS.override.md, AGENTS.md]
  - [CLAUDE.md]
  - [.claude/CLAUDE.md]

# In a host's folder, those that hold instructions.
loaded-folders: [agent, agents, command, commands, instructions, prompts, rules, skill, skills]

# Folders that are not searched, unless a host loads them.
skipped: [.git, .hg, .venv, venv, .tox, node_modules, site-packages, __pycache__]

# Files that an agent is told to read as material, and not as instructions.
not-instructions: [readme.md, changelog.md, license.md, contributing.md]

# Folders that a skill carries with it.
bundled-folders: [references, reference, scripts, assets, resources]

# Variables that start a path, and the folder that each stands for.
variables:
  ${CLAUDE_SKILL_DIR}: skill
  ${CLAUDE_PLUGIN_ROOT}: plugin
  ${CLAUDE_PROJECT_DIR}: root
  $CLAUDE_SKILL_DIR: skill
  $CLAUDE_PLUGIN_ROOT: plugin
  $CLAUDE_PROJECT_DIR: root
  "{baseDir}": skill

caps:
  agents-md-chain-bytes: 32768  # Codex's default project_doc_max_bytes
  copilot-agent-characters: 30000
  claude-listing-characters: 1536  # description and when_to_use together

# What a Claude Code subagent needs in `tools`, any one of them, to do each thing.
tools-needed:
  launch: [Agent, Task]
  shell: [Bash, PowerShell]
  write: [Write, Edit, MultiEdit, NotebookEdit, Bash, PowerShell]
named-tools: [Bash, Edit, Glob, Grep, NotebookEdit, Read, Skill, WebFetch, WebSearch, Write]

# What each host loads when it starts in a folder, from the root down to that folder. Files outside the root are
# not covered. `each` lists groups, of which the first that exists loads. `otherwise` applies if none of those does.
# `at-root` and `on-demand` are globs, at the root and in each folder. `imports` is how many hops the host follows.
loading:
  codex:
    each: [[AGENTS.override.md, AGENTS.md]]
    on-demand: [.agents/skills/**/SKILL.md, .codex/skills/**/SKILL.md, .codex/agents/**/*.toml]
  claude:
    each: [[CLAUDE.md], [.claude/CLAUDE.md], [CLAUDE.local.md]]
    otherwise: [[AGENTS.md], [.claude/AGENTS.md]]
    at-root: [.claude/rules/**/*.md]
    on-demand: [.claude/skills/*/SKILL.md, .claude/commands/**/*.md, .claude/agents/**/*.md]
    imports: 4
  cursor:
    each: [[AGENTS.md]]
    at-root: [.cursor/rules/**/*.mdc]
    on-demand: [.agents/skills/*/SKILL.md, .cursor/skills/*/SKILL.md, .claude/skills/*/SKILL.md, .codex/skills/*/SKILL.md]
  copilot:
    each: [[.github/copilot-instructions.md], [AGENTS.md], [CLAUDE.md], [GEMINI.md]]
    at-root: [.github/instructions/**/*.instructions.md]
    on-demand: [.github/agents/*.md, .github/prompts/*.prompt.md, .github/skills/*/SKILL.md, .claude/skills/*/SKILL.md,
      .agents/skills/*/SKILL.md]
    imports: 100  # no limit is documented
  gemini:
    each: [[GEMINI.md]]
    on-demand: [.agents/skills/*/SKILL.md, .gemini/skills/*/SKILL.md, .gemini/commands/**/*.toml, ".gemini/agents/[!_]*.md"]
    imports: 5
  opencode:
    each: [[AGENTS.md, CLAUDE.md]]
    on-demand: [.opencode/agent*/**/*.md, .opencode/command*/**/*.md, .opencode/skill*/**/SKILL.md, .claude/skills/**/SKILL.md,
      .agents/skills/**/SKILL.md]

# Where a host looks for a subagent, a skill or a command by its name: in these folders, beside the file that names it
# and above, up to the root. A file in one host's folder uses that host's list. Any other file may run in any host, and
# uses them all, after `agents/`, `skills/` and `commands/`. A skill hides a command of the same name.
names:
  .claude: {agent: [.claude/agents], skill: [.claude/skills], command: [.claude/commands]}
  .codex: {agent: [.codex/agents], skill: [.agents/skills, .codex/skills], command: [.codex/prompts]}
  .github:
    agent: [.github/agents, .claude/agents]
    skill: [.github/skills, .claude/skills, .agents/skills]
    command: [.github/prompts]
  .gemini: {agent: [.gemini/agents], skill: [.gemini/skills, .agents/skills], command: [.gemini/commands]}
  .cursor:
    agent: [.cursor/agents, .claude/agents]
    skill: [.cursor/skills, .agents/skills, .claude/skills, .codex/skills]
    command: [.cursor/commands]
  .opencode:
    agent: [.opencode/agents, .opencode/agent]
    skill: [.opencode/skills, .opencode/skill, .claude/skills, .agents/skills]
    command: [.opencode/commands, .opencode/command]

# Names that a host supplies itself, so that no file is missing. Case and separators do not count.
built-in:
  agent: [general-purpose, explore, plan, claude, statusline-setup, claude-code-guide, fork, bash, task, default, worker,
    explorer, codebase-investigator, cli-help, generalist, browser-agent, code-review, general, scout, build, agent]
  skill: [add-dir, agents, batch, clear, code-review, compact, config, context, cost, debug, diff, doctor, exit, export,
    fork, goal, help, hooks, init, login, logout, loop, mcp, memory, model, new, permissions, plan, plugin, plugins,
    reload-plugins, rename, resume, review, rewind, schedule, security-review, settings, simplify, skills, status, tasks,
    usage, verify, worktree]
