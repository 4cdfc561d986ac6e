# Words for how control and work pass from one place to another.

# Before a file or a name: it is carried out, and not only read.
carries-out: >
  follow, execute, run, perform, invoke, obey, carry out, work through, complete, do, launch, spawn, dispatch, delegate,
  start, call, use, load, ask, have, hand, send, give, pass, assign, activate, trigger, apply, spin up, kick off, fire,
  consult, route, switch, chain
goes-to: >
  go|return|jump|skip|loop|continue|proceed|resume|restart|repeat|move|start|head|advance|carry|fall|pick|begin|retry|rerun ~3 to|at|with|from|in,
  try|redo|run|do ~3 from|starting,
  back to, goto, repeat|redo|rerun|skip the? step|phase|stage, repeat|redo|rerun|skip the next|previous|last|final,
  start over|again
# The name is only advice, or is for someone else to use.
only-advice: >
  user|developer ~3^@comma run|invoke|call|use, let|have|ask them ~1 run|invoke|call|use, suggest, recommend, offer, can|may|could ~1 run|use|invoke, themselves,
  consider, instead $, see also, related, such as, for example, prefer, tell ~2 user|them, have|already ~1 run&@participle,
  for&@first ~~12 @comma use|see, run ~1 after|before
# The text allows that the file or the agent is not there.
if-there: >
  if|when|where ~6 exist|present|available|found|installed, optional, optionally, example, such as, if any, placeholder

# What an action can be done to.
a-worker: "@worker, agent, agents, helper, job, task, session, thread, original, predecessor, attempt, instance, one"
a-fault: >
  @trouble, @check, error, failure, problem, issue, finding, violation, warning, cause, reason, bug, defect, breakage,
  blocker, gap, limitation, fault, result, outcome, status, what, why, which, whether, that, fact, so, timeout, crash,
  exception, stderr, traceback, output, mistake, discrepancy, mismatch, regression, situation, fix
a-record: >
  tracker, status, history, ledger, registry, outbox, sent, dashboard, state, already, exist, existing, duplicate, remote,
  channel, inbox, queue, log, record, feed, timeline, board, portal, console, account, statement, receipt, effect, landed,
  went through, arrive, live, list, listing, recent, latest, there, id, key, reference, @service, github, gitlab
# Something that is still being written or still has to be done is left alone: "use a separate output path".
kept-separate: own|different|separate|new output? path|file|worktree|branch|directory
writes-down: write|save|append|record|log|note|add|list|copy|put|store ~7 to|in|into ~2 @path|file|notes|log
every-site: any|every|each|either|all|whenever ~3 @worker|agent|@check|tool|step|of
ends-run: stop|halt|abort|exit|quit|end|terminate&@first
waits-on: wait, until, ask, approval, confirm, confirmation, pause, resume
checker: reviewer, verifier, auditor, tester, checker, validator, critic, judge, proofreader, inspector
write-verb: write, edit, save, update, modify, rewrite, revise, rebuild, regenerate, append, fill, change, fix, refactor

# Titles.
about-modes: >
  choose, determine, select, detect, pick, set, resolve, parse, decide, identify, failure, the, a, which, selection,
  detection, each, any
fault-title: if|when&@first ~6 @trouble
prompt-title: "@worker|agent ~1 prompt|instruction|brief ~2 $, prompt|instruction|brief for ~3 @worker|agent"
leads-to-prompt: prompt, brief, briefing, instruction, message, task, tell it|them, ask it|them, give it|them, following
