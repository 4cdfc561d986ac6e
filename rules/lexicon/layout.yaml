# What a heading, a lead-in or a line says about the passages around it.

sample: >
  example|examples|sample&@first ~3 $, example|sample&@first ~1 @break|@digits,
  usage|output|worked|real|good|bad example ~3 $, anti pattern ~2 $, antipattern, common rationalization|excuse,
  sample output|response|report|session, when to use|apply|invoke|activate, when not to use,
  use|invoke ~2 when @break? $, trigger ~1 $, use case $, sample|example&@first ~4 @break $
output-sample: >
  for reference @break $, model|typical ~2 entry|line|message @break $,
  output|report|response|summary ~1 format|template|structure, template, example, look like, like this,
  format @break, sample, expected output, display|print|show|output|present|emit ~4 @break $, structure @break,
  to expect, text @break $, may|might see|contain ~6 @break $, like @break $
lists-cases: >
  if|when|whenever|where @break? $, if|when|for|in ~3 following|these ~2 @break $,
  when to stop|ask|escalate|pause|halt|abort, stop|escalation|abort|halt condition|trigger|criterion, when to give,
  when to abandon|quit
numbered-step: step|phase|stage&@first @digits
procedure-title: >
  step, workflow, process, procedure, instruction, outline, execution, flow, protocol, checklist, how to, task, loop, method, methodology, approach, algorithm, pipeline, playbook, sequence, implementation, runbook
reference-title: >
  example, principle, rule, tip, practice, note, guideline, reference, resource, pattern, concept, pitfall, mistake, troubleshooting, prerequisite, requirement, capability, feature, error, criterion, output,
  constraint, input, when, if, related, benefit, limitation, faq, responsibility, expertise, issue
outcome: "@capitals, verdict, status, result, stop, block, blocker, fail, invalid, inconclusive, evidence, unverified"
# A noun phrase that holds a condition.
troubled-thing: >
  @trouble-adjective @word, a|an|any|every|each ~3 that|which|who|whose|with|without|still|left|you ~6 @trouble,
  @third-person that|which|who|whose ~5 @trouble,
  @word exposure|failure|timeout|truncation|interruption|outage|silence|contamination|compaction,
  a|an|any timeout|failure|interruption|outage|crash|leak|error|restart, anything|whatever ~5 @trouble,
  change|edit|work|action|anything|fix ~1 outside|beyond,
  a|an|any|every|each ~3 that|which|who|whose|with|after ~6 @seen, a|an|any|every|each ~2^@preposition @trouble,
  work|change|edit that|which ~6 @trouble
trouble: >
  @absent|@empty|@invalid|@unreachable|@failed|@faulted|@unlaunchable|@silent|@blocked|@incomplete|@truncated|@exhausted|@beyond|@denied|@uncertain|@interrupted|@undeliverable|@unfinished|@compromised|@saturated,
  @negated
order: >
  @imperative&@first
aside-title: >
  @prohibition&@first ~3 @break? $, must|should|do|will not ~1 @break? $, what ~4 not ~1 $,
  capability|capabilities|expertise|trait|traits $, knowledge base $, best practice ~1 $, tip $, pitfall|mistake $,
  red flag ~2 $, related ~1 $, see also $, resource|references $, key concept|principle $, non goal $,
  next step ~1 $, ❌&@first
elliptical-title: >
  @imperative&@first ~3 @trouble, resume|recover|restart&@first
if-so: if so, if yes, if it|they|one do|be|have @comma
if-not-so: if it|they do|be|have|can not @comma
status-gate: exit|return code|status, exit ~1 0|zero, must pass|succeed, proceed|continue ~1 until ~3 pass
qualifier: >
  @if, @unless, otherwise, optional, optionally, only, mode, option, alternative, alternatively, case, variant, path,
  either, fallback, bad, wrong, incorrect, before, during, for&@first
exception: except, exception, unless, override, supersede, precedence, instead, despite
absolute: never, always, must, under no circumstances
rules-title: rule, constraint, policy, convention, safety, guardrail, requirement, boundary, important, general
elsewhere: >
  step|phase|stage @digits of|in|from ~2 @path|@slash-command|@code|@capitalized|skill|workflow|guide,
  @path|@slash-command|skill|'s|its ~2 step|phase|stage @digits, @code step|phase|stage @digits
step-reference: see|repeat|redo|rerun|skip step|phase|stage @digits
pause: wait, until, ask, user, approval, confirm, pause, resume
certain-exit: >
  stop|halt|exit|abort&@first here|now? $, end&@first the run|workflow|procedure|skill here? $,
  go|skip|jump|proceed|continue|return&@first ~2 to step|phase @digits $
made-earlier: >
  from|in|by step|phase @digits, produced|generated|written|created|saved|wrote ~2 earlier|above|previous,
  previous|earlier step|phase
at-once: parallel, concurrently, simultaneously, at once, at the same time, background
kept-apart: >
  sequentially, one at a time, worktree, own file|copy|output|branch|directory|folder, lock, in turn,
  separate file|output
may-be-absent: >
  if|when|where ~6 exist|present|available|found, optional, example, such as, like, placeholder, create, generate,
  not exist, missing, @prohibition, 's @path, s @path
left-to-user: >
  user|them|developer ~3 run|invoke|call|use, suggest, recommend, tell, offer, next step, can|may run|use,
  themselves
per-item: for each|every, one by one, in turn
duplicating-command: gh issue|release create, glab issue create, -x post ~~9 @shipment
runs-check: run&@first ~2 tests|suite|linter|build, pytest, npm|pnpm|yarn|bun|cargo|go|make ~1 test|lint|build|check
