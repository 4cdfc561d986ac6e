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
