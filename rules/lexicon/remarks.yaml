# Statements about the procedure that change what a fault costs.

independence: >
  must|should be ~1 independent, never|not ~1 review|check|verify|grade|approve|audit|assess|judge|score ~1 your|its|their own, independence ~2 required|mandatory|essential,
  must|should not be the author, never|no self review|approval, @prohibition ~1 perform|do|run ~6 yourself, @prohibition ~2 perform|do|run ~6 in ~2 @lead-role|your|main ~2 context
mandatory: >
  mandatory ~2 @worker, @worker ~1 be mandatory|required, must ~2 @launch-verb ~3 @worker, required ~1 @worker,
  independent ~1 @role-noun, all ~1 must be running
background: in the background, run in background, background ~2 @worker, asynchronously, detached, message|notify you
writer: >
  @worker ~3 @write-verb|own|commit ~4 @path|file|branch, @path as its ~1 output, @worker|agent ~6 to|that|which @write-verb ~3 @path|@code-start
ownership: "@role ~1 owns, @role be responsible for, @agentive owns"
handover: take over|ownership, hand ~2 ownership, ownership ~2 pass|transfer|move, transfer ~2 ownership
awaited-state: >
  while|until|unless|once|after ~6 be unresolved|resolved|settled|established|safe|free|cleared|released
signal-definition: >
  resolved|settled|established|free|released ~1 when|once|means|if
gate: >
  check|verify|validate|confirm|correct|fix|resolve|rerun&@first ~16 before ~1 integration|integrate|publication|publish|merge|release|continue|proceed|commit,
  block publication|release|merge
asks-approval: >
  get|obtain|ask|await|wait|request|seek&@imperative ~7 approve|authorize|confirm|confirmation|@approval-word,
  confirm|check&@imperative ~1 with the? user|human|maintainer|owner, have&@imperative ~3 approve|confirm|sign,
  ask&@imperative ~3 whether ~2 publish|merge|commit|push|deploy|ship|release|send|proceed
lands-change: >
  git commit|push|merge, gh pr merge, @outward-command, terraform|kubectl apply, make|run publish|deploy|release&@code,
  commit|push|merge|publish|deploy|ship&@first&@imperative !message|from|note|name|version|format|hash|history|type|conflict|back|@break
reads-file: >
  read|follow|load|execute|apply|invoke|obey|consult|run|use&@first, to execute|follow|run|apply,
  must read|follow|load, as described|defined|specified in, according to, per, open&@first,
  template|prompt&@first @break, using|with ~3 template|prompt
further-reading: see also, for more|details|background|reference|example, further reading, learn more, optional, optionally, only when|if, rests on
recovery-topic: >
  recovery, troubleshooting, error handling, failure handling|mode|rule, fallback, on failure|error, escalation, edge case, errors, failures, go wrong
role-definition: >
  the|a&@first @word is the|a|an|whoever, you are|act ~3 @lead-role|@agentive
choice-rule: prefer, depending on, whichever, by default
recipient: report|escalate|refer|raise|hand ~6 to the|a|your ~1 @lead-role
open-ended: >
  keep @gerund ~6 until !all|every|each, until all|every ~2 pass|green|succeed, as long as it takes, indefinitely,
  forever, @prohibition stop until,
  repeat|iterate|loop|rerun|retest|retry|recheck|poll ~9 until !all|every|each|found|no
limit: >
  most|max|maximum|within|under of? @number @word?, up to @number @word?, no|not more|longer than @number @word?,
  most once|twice, limit|cap ~3 to|at|of @number @word?, not exceed @number @word?
shared-write: >
  each|both|all|every|they @worker|one|of? them? @modal? write|append|edit|update|save ~5^own @path,
  @number|several ~3 @worker ~6^own|@comma write|append|edit|update|save ~4^own @path
spawn: >
  launch|spawn|dispatch|start|invoke&@imperative ~6 subagent|agent|teammate,
  launch|spawn|dispatch|start|invoke&@imperative ~6 sub agent, delegate|hand&@imperative ~6 to ~3 subagent|agent,
  use ~1 task|agent tool
shell-command: run|execute&@first ~1 @ordinary-command|@program|@script&@code, run&@first the? ~1 tests|linter|suite
file-write: write|save|append&@first ~6 to|in|into ~1 @path, edit|modify|create|update|write&@first ~1 @path
asks-user: >
  ask|prompt&@imperative the? user|human, confirm|check|clarify&@first ~2 with the? user|human,
  wait for ~2 user|human ~2 answer|reply|response|approval|confirmation|input|approve|confirm,
  get|obtain&@first ~2 user ~1 approval|confirmation, use|call ~1 askuserquestion
subagent-mode: if|when|unless ~2 run|invoke|spawn|launch|call|operate as ~3 subagent|sub
hint-of-limit: >
  bounded, stop|exit|abort condition|criteria|criterion, max|maximum ~1 @number ~1 @try-unit,
  after @number ~1 @try-unit
second-exit: until ~8 or
further-try: retry, rerun, again, more, repeat, resend, resubmit, relaunch, redo

# What the text has written down, so that it outlives the run.
records-progress: >
  write|save|record|persist|update|append|keep|log|maintain&@imperative ~9 checkpoint|@progress-file,
  write|save|record|persist&@imperative ~2 progress|state, write|leave|save&@imperative ~2 handoff,
  checkpoint ~2 hold|contain|list|record|include
records-identity: >
  @note-down ~9 id|ids|identifier|pid|handle,
  list|check|look|find ~4 running|live|active ~1 @worker|task|process
records-attempts: >
  @note-down ~9 count|counter|tally|attempts|retries,
  attempt|retry|round count|counter|number ~4 across|survive|carry
records-deadline: >
  @note-down ~9 deadline|cutoff,
  @note-down ~6 start time, @note-down ~12 time ~4 give|expire|stop, original deadline
records-effects: >
  @note-down ~9 url|link|receipt|posted|sent|published|effects,
  @note-down ~9 @shipment id|number|key

# Standing rules for every handoff of a kind.
any-stop: whenever|time|when|before you stop|abort|halt, every|any|each stop, on|before stopping
any-reroute: every|any|each replacement|successor|handoff, whenever|time|when you relaunch|reassign|replace|reroute
any-re-authorization: every|any|each ~1 escalation|request, whenever|time|when you ask|escalate, when asking|escalating
