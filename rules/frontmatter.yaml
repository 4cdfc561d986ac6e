# What each kind of file's host accepts in frontmatter.
#   broken:   what bad YAML costs. A kind without it is not judged on its YAML
#   repairs:  the host quotes one-line values and tries again: with `lf` line ends only, or with `any`
#   unconfirmed: what the host does with bad YAML is not documented
#   required: fields without which the host skips the file
#   closed:   other keys are outside the specification
# A field has `types` (text, list, map, flag, number), and may have `values`, `longest` and `pattern`.
# `doubtful` makes its finding a note.

skill:
  broken: strict loaders drop the skill
  repairs: any
  required: [name, description]
  closed: true
  fields:
    name:
      types: [text]
      longest: 64
      pattern: '[^\W_A-Z]+(-[^\W_A-Z]+)*'
      shape: lower-case letters and digits, joined by single hyphens
      is-folder-name: true
    description: {types: [text], longest: 1024}
    compatibility: {types: [text], longest: 500, pattern: '(?s).+', shape: not empty}
    license: {types: [text]}
    metadata: {types: [map], text-values: true}
    allowed-tools: {types: [text], doubtful: true}

claude-skill: &claude-skill
  broken: Claude Code loads it with no metadata, and strict loaders drop it
  repairs: lf
  fields:
    name: {types: [text]}
    description: {types: [text]}
    when_to_use: {types: [text]}
    disable-model-invocation: &flag {types: [flag]}
    user-invocable: *flag
    background: *flag
    allowed-tools: &names {types: [text, list]}
    disallowed-tools: *names
    paths: *names
    effort: &effort {types: [text], values: [low, medium, high, xhigh, max]}
    context: {types: [text], values: [fork]}
    shell: {types: [text], values: [bash, powershell]}
    hooks: {types: [map]}
    metadata: {types: [map]}
    compatibility: {types: [text], longest: 500}
claude-command: *claude-skill

claude-agent:
  broken: Claude Code skips the subagent without a word
  repairs: lf
  required: [name, description]
  fields: &agent-fields
    name: {types: [text], longest: 256, pattern: '[^-:][^:]*', shape: free of colons and of a leading hyphen}
    description: {types: [text]}
    tools: *names
    disallowedTools: *names
    effort: *effort
    permissionMode: {types: [text], values: [default, manual, acceptEdits, auto, dontAsk, bypassPermissions, plan]}
    maxTurns: {types: [number]}
    memory: {types: [text], values: [user, project, local]}
    background: *flag
    isolation: {types: [text], values: [worktree]}
    color: {types: [text], values: [red, blue, green, yellow, purple, orange, pink, cyan], doubtful: true}
plugin-agent:
  broken: its description and tools cannot be read
  repairs: lf
  fields: *agent-fields

claude-rule:
  fields: {paths: *names}

copilot-agent:
  broken: its description and tools cannot be read
  unconfirmed: true
  required: [description]
  fields:
    description: {types: [text]}
    target: {types: [text], values: [vscode, github-copilot]}
    tools: *names
    disable-model-invocation: *flag
    user-invocable: *flag
copilot-prompt:
  broken: its settings cannot be read
  unconfirmed: true
  fields: {description: {types: [text]}}
copilot-rule:
  fields:
    applyTo: {types: [text], doubtful: true}
    excludeAgent: {types: [text, list], values: [code-review, cloud-agent], doubtful: true}

# Cursor accepts bare globs, which are not YAML.
cursor-rule:
  fields: {alwaysApply: *flag}

gemini-agent: {broken: Gemini CLI does not load the subagent, required: [name, description]}
opencode-agent: &opencode {broken: OpenCode cannot load it, repairs: any}
opencode-command: *opencode

# For these, the keys of the TOML stand for frontmatter.
codex-agent: {broken: Codex skips the agent, required: [description, developer_instructions]}
gemini-command: {broken: Gemini CLI skips the command, required: [prompt]}
