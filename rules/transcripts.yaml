# Hosts' transcripts. Both formats are internal to their hosts, and may change.

# The values of `type`.
records:
  claude: [user, assistant, system, attachment, progress, summary, file-history-snapshot, queue-operation,
    permission-mode, mode, agent-name, custom-title, ai-title, last-prompt, pr-link, tool_use, tool_result]
  codex: [session_meta, turn_context, world_state, compacted, response_item, event_msg, token_usage_record]
# Within a message's content, as a payload, or in old transcripts as a record.
calls: [tool_use, function_call, custom_tool_call, local_shell_call]
results: [tool_result, function_call_output, custom_tool_call_output]
# By `type` or `subtype`.
incidents:
  compact_boundary: compaction
  compacted: compaction
  api_error: API error
  error: API error
  turn_aborted: interruption

launch-tools: [Task, Agent, spawn_agent]

# What the host writes at the head or the foot of a result. The first that fits gives the state.
# `on-error` ones are believed only where the host flags an error or an exit code, since output may quote them.
outcomes:
  - {state: failed, detail: refused, on-error: true,
     pattern: "(?i)user doesn't want to|tool use was rejected|permission (for|to use) .{0,200}(denied|rejected)|requested permissions? to"}
  - {state: failed, detail: refused, pattern: '\A(exec |patch )?(command )?rejected by user'}
  - {state: failed, detail: refused, pattern: '(?s)\Aexec_command failed.*Rejected\('}
  - {state: failed, detail: an error, pattern: '\A(exec_command failed|write_stdin failed|Script failed)'}
  - {state: unknown, detail: interrupted, pattern: '\AScript terminated'}
  - {state: unknown, detail: timed out, on-error: true, pattern: '(?i)\btimed out\b|\A(Error: )?Exit code:? 124\b|exited with code 124\b'}
  - {state: unknown, detail: interrupted, pattern: '\A(Wall time: .*\n)?(aborted|\[Request interrupted)'}
  - {state: unknown, detail: interrupted, on-error: true, pattern: '(?i)interrupted|\AExit code:? (130|137|143)\b'}
  - {state: failed, detail: a server error, on-error: true, pattern: '(?i)\bHTTP 50[0234]\b|bad gateway|connection reset'}
  - {state: unknown, detail: still running, pattern: '(?m)^Process running with session ID|\ACommand running in background|\AScript running with cell ID|\ACommand did not complete .{0,80}moved to the background|^Command was manually backgrounded by user'}
  - {state: failed, detail: an error, pattern: '\A(<tool_use_error>|apply_patch verification failed|failed to |execution error)'}
exit-code: '(?m)\A(?:Error: )?Exit code:? (-?\d{1,9})|^Process exited with code (-?\d{1,9})|"metadata": ?\{"exit_code": ?(-?\d{1,9})'
# A call that goes on in the background, and the later call that reports how it ended.
background-id: '(?m)^Process running with session ID (\w+)|\ACommand running in background with ID: (\w+)|\AScript running with cell ID (\w+)|moved to the background \(ID: (\w+)|backgrounded by user with ID: (\w+)'
background-arguments: [session_id, task_id, bash_id, cell_id]
background-exit: '(?m)^Process exited with code (-?\d{1,9})|<exit_code>(-?\d{1,9})<'
interruption: '\A\[Request interrupted'
polled-status: '(?s)\A(?:(?!<output>).)*?<status>(\w+)</status>'
summary-exit: 'exit code:? (-?\d{1,9})\)?\s*$'
# What a script in code mode prints, if it prints a command's result.
printed-exit: '(?<!\\)"exit_code": ?(-?\d{1,9})'
telling-details: [refused, timed out, interrupted, a server error]

# The kinds of file in hosts.yaml that only some hosts load from the start, and the folders of other hosts.
standing-kinds: [agents-md, claude-md, gemini-md, copilot-instructions]
foreign-kinds:
  claude: [copilot-agent, copilot-prompt, copilot-rule, cursor-rule, cursor-stray]
  codex: [copilot-agent, copilot-prompt, copilot-rule, cursor-rule, cursor-stray, claude-agent, claude-command, claude-rule]
foreign-folders:
  claude: [.agents, .codex, .cursor, .gemini, .github, .opencode]
  codex: [.claude, .cursor, .gemini, .github, .opencode]
