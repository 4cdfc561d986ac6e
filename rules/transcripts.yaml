# The values of `type` in hosts' transcripts. Both formats are internal to their hosts, and may change.
records:
  claude: [user, assistant, system, attachment, progress, summary, file-history-snapshot, queue-operation]
  codex: [session_meta, turn_context, world_state, compacted, response_item, event_msg, token_usage_record]
# Within a message's content, or as a payload.
calls: [tool_use, function_call, custom_tool_call, local_shell_call]
results: [tool_result, function_call_output, custom_tool_call_output]
