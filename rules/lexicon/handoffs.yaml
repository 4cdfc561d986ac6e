# What a handoff can state. rules/recovery.yaml says which of these each kind of handoff needs.

states-action: >
  what ~4 need|want|require|propose|intend|plan|would, which ~1 action|change|command|file|operation|step,
  exact|specific|proposed|needed|required|intended|requested ~1 action|change|command|operation|edit|step,
  name|state|give|describe|say|show|list|quote|explain|include|with|present ~4 action|change|command|operation|diff|edit,
  what @comma|and why, what ~3 trying|tried|attempting|about
states-reason: >
  why, what ~2 for, purpose, reason, rationale, justification, justify, cause, because, explain, explanation, blocker,
  what ~1 failed|happened|went|blocked|broke|stopped,
  report|record|show|include|quote|log|give|with|note|state ~3 error|failure
states-boundary: >
  which|what ~2 rule|policy|permission|limit|restriction|boundary|scope|constraint|guard,
  rule|policy|permission|limit|restriction|boundary|scope|constraint ~4^@comma block|prevent|forbid|exceed|cross|deny,
  boundary, missing|lacking permission|scope|access, permission|access ~2 lack|missing,
  name|state|cite|quote|give ~9 rule|policy|limit|restriction|scope
carries-criteria: >
  same|original|identical|unchanged|full|complete|whole ~2 brief|prompt|task|instruction|criteria|constraint|input|assignment|packet|scope|requirement|contract|mandate|spec,
  with|give|pass|include|keep|carry|preserve|supply|hand|repeat|forward ~6^without criteria|constraint|brief|requirement|mandate,
  criteria|constraint|brief|prompt ~3 unchanged|verbatim|intact|same, relaunch|respawn|restart it|them|the,
  every|all ~2 requirement|restriction|constraint|criteria
drops-criteria: drop|omit|without|remove|ignore|relax ~3 criteria|constraint|brief|requirement
states-progress: >
  what|which|whatever ~4 done|completed|finished|tried|attempted|changed|remain|left|ran|written|succeeded,
  current|the|its|your|run|partial state|status|progress, state|progress|status and|@comma, and state|progress|status,
  how far, where ~3 stop|stand|got|left, so far, completed|finished|remaining|done ~1 step|work|item|phase|task|batch,
  each|every|last ~2 step|phase|item|task|batch|stage, partial result|work|output, step|work|item|task ~2 completed|finished|done, leave ~3 in place,
  retain|preserve|keep ~3 state|evidence|work|draft|log|output|blocker
states-next-step: >
  next ~1 step|action|phase|task|item|batch, what ~2 remain|left|next, remaining, pending, unfinished, outstanding,
  where to resume|continue|start|pick, unticked, unchecked, incomplete, to do, todo, skip ~3 done|completed|finished|already
starts-over: >
  start|begin|restart|redo|rerun ~3 from ~1 scratch|beginning|top|start, start over|afresh|anew,
  start|begin|open ~1 new|fresh run, restart the ~1 run|procedure|workflow
note-down: write, save, record, persist, store, log, append, hold, contain, include, jot, note, keep ~1 tally
