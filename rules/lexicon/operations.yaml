# What a step does that a fault can strike. Fixtures name these under `strikes`.

launch: >
  launch|spawn|dispatch|relaunch|respawn|redispatch|commission ~6 @agent-noun|@role-noun,
  spin|kick|fire up|off ~4 @agent-noun|@role-noun, fan out ~4 @agent-noun|@role-noun,
  start|fork|invoke|call|run|use|ask|deploy&@imperative ~4 subagent|worker|teammate|specialist,
  start|invoke|call|run|use|ask ~4 sub agent,
  start|invoke|call|run|ask|have&@imperative a|an|one|@number ~3 agent|@role-noun, invoke ~3 agent,
  delegate ~8 to ~4 @agent-noun|@role-noun|@other-model,
  hand|give|send|pass|assign ~6 to ~3 subagent|worker|teammate|specialist,
  hand|give|send|pass|assign ~6 to ~3 sub agent, spawn a|an|one ~2 @agentive, task tool, via task, agent tool,
  subagent type, runsubagent, task&@code-start (, tool : agent, mcp codex|gemini, codex exec|mcp, claude -p,
  gemini -p, send|ask|call|consult ~5 @other-model, spawn agent, dispatched|spawned|launched as ~2 @agent-noun,
  mcp ~2 llm|chat|review, prefer|use ~3 subagent, prefer|use ~3 sub agent, delegate to @word&@joined,
  @other-model review&@third-person, create|start|assemble|form a team ~6 agent|teammate|@worker,
  create|start|add&@first one|a|an ~2 subagent|teammate,
  assign|hand|send|refer|give|pass|delegate|farm|forward|route|dispatch&@first ~9 to @an-agent, go to its? @an-agent,
  invoke|run|use&@first @other-model, agent ~2 run|work ~2 background|asynchronously|concurrently|parallel,
  !@authoring @act ~2 @an-agent, have&@first @an-agent, dispatch&@first the|each|all, send&@first scout,
  one agent per, subagent dispatch|boundary|launch, teamcreate, open|start&@first a @other-model
send-work-back: >
  send|return|hand|pass|route|give ~6 back to ~3 @worker, return ~5 to the|that ~2 @worker, resume ~3 @worker,
  send|message|forward ~4 correction|feedback|fix|finding|follow ~3 to ~3 @worker, @worker correction
take-over: >
  integrate|merge|incorporate|edit|adopt ~2 @worker 's ~3 report|file|draft|profile|output|@path, take ownership,
  take over ~4 report|draft|file|finding|@path|work
work-blind: >
  without ~1 see|read|access|know|look ~5 @blind-material,
  blind review|score|assessment|grading|evaluation|to|pass|reviewer,
  work|score|review|grade|judge|assess|rate ~2 blind,
  @prohibition|@not ~2 see|read|show|share|give|pass|supply|load|inspect|open|include|receive|look|reveal|access|tell ~6 @blind-material,
  source only, blinded, no knowledge|sight|access ~4 @article, must|may|should not|never see,
  without ~1 see|seeing @article, hidden|withheld|concealed from, without access|sight|knowledge,
  must|may|should not|never have access|sight|knowledge, cold read, zero context, @worker never see|read,
  not be shown|told, must|may|should not|never know, remain unknown, no context bleed|from, fresh eye
read-evidence: >
  read|review|analyze|analyse|scan|audit|inspect|examine|search|fetch|pull|query|grep|gather|collect|investigate|explore|assess|evaluate|triage|download|retrieve|list|export&@first ~6 @bulk,
  go|look|read|comb|work through ~3 @bulk, git diff|log, gh pr diff, gh ~2 list, websearch, web search,
  grep -r|-rn|-ri|-rl, kubectl|oc|docker logs, dump|study|sweep|enumerate|trawl|sift&@first ~6 @bulk|list, gh api,
  find|load|count&@first all ~3 @bulk
verify: >
  run|rerun|execute ~4 test|suite|linter|lint|build|check|validator|validation|typecheck|verification|ci|checker|gate,
  pytest, npm|pnpm|yarn|bun run? test|build|lint|check|typecheck,
  cargo|go|dotnet|mix|mvn|gradle|gradlew|swift test|build|check|clippy|vet|verify|restore,
  make&@code-start ~2 test|check|lint|build|all|verify|ci, tsc, eslint, ruff, mypy, jest, vitest, tox, rspec,
  latexmk, verify|ensure|confirm|check ~4 pass|compile|build|succeed, review|quality|validation|verification gate,
  self review|check, run ~2 validate|verify|lint|check|test,
  validate&@first !input|argument|@preposition|@break ~4 output|result|change|fix|generated|draft|against|with|format|completeness|work|schema,
  validate&@first ~2 with|against|using, run ~3 @verifying-command,
  verify&@first ~3 output|fix|change|result|work|generated, sanity check|review,
  validate|verify|confirm|prove|check|lint|test|vet&@first ~9 with|using|by|through|via ~2 @code-start|@script,
  put|pass|feed|run&@first ~5 through ~3 @code-start|@script|suite|@verifying-command,
  with|using|via|through|running ~3 @verifying-command, make&@code-start @check-word|qa,
  verify|validate&@first ~2 check|test, test&@first each|it|the|your|all,
  compile|build&@first ~5 with|using @code-start, validate&@code, --dry-run, dry run
repeat: >
  retry&@imperative !logic|policy|mechanism|strategy, poll&@imperative,
  try|check|run|review|test|verify|validate|submit ~4 again, go|loop|return|jump back? to step|phase @digits,
  redispatch, relaunch, reinvoke,
  fix|repair|correct|address|revise|resolve ~6 and|then|@comma ~1 rerun|recheck|retest|revalidate|reverify|rereview|retry|repeat|recompile|resubmit,
  stop iterate|loop|poll, wait|sleep ~7 and|then ~1 @verb ~3 again,
  check|poll|query|refresh ~5 every ~1 @number|minute|second|hour|@duration, keep @gerund ~6 until,
  @act ~4 again|afresh|anew, go round|around, repeat&@first ~6 interval|while|long|every, resubmit&@imperative,
  while true, max|maximum|most|than|to ~1 @number ~2 attempt|retry|iteration,
  @number ~1 attempt|retry|iteration max|maximum, review|fix|repair|revision|polling loop|cycle,
  every ~1 @number @time-unit until,
  repeat|iterate|loop|rerun|retest|retry|recheck|continue|refine|revise|fix|resubmit ~9 until
use-tool: >
  @program&@code-start, run|use|call|invoke|via|with|using|require|through ~1 @program, mcp&@code ~3 @word,
  @word mcp,
  run|invoke|call|execute !@ordinary-command|@path|@slash-command|@variable|@flag|@capitals|@capitalized @code-start&@word,
  query|call|through|via|from ~1 the ~2 api|service, pip|brew|apt install, @capitalized|@code cli, gh&@code,
  read|fetch|get|query ~2 github issue|pr|api,
  use|call|query|via|through|from|require|need|with|using ~3 mcp server|tool, mcp&@code-start&@joined @word,
  convert|render|encode|transcode|compress|extract|resize|turn|export|compile|merge|transcribe|optimize|process|generate|build|upload|download|fetch&@first ~9 with|using|via|through @external-name,
  drive @capitalized, query|call|from|via|through|to|in ~2 @service, use ~1 @service $|to|for|api|mcp, using @brand
write: >
  write|save|edit|modify|update|append|overwrite|delete|remove|apply|implement|fix|refactor|rename|move|patch|replace|insert|scaffold|persist&@first ~7 @path|file|code|test|config|configuration|directory|folder|branch|readme|changelog|script|component|module|change|edit|fix|doc|document|documentation,
  create|generate|add|copy|store|export|encode|build&@first ~7 @path|file|directory|folder|branch|test,
  edit|modify|update|delete|remove|rename|move|replace|resize|apply|refactor|patch|migrate|upgrade|bump|fix|change|commit|archive|reformat|configure|install|enable|disable|adjust|lower|raise|tune|set&@first the|each|every|all|those|these|any|it|them|its|@code,
  git commit|push|merge|rebase|add|tag|cherry, commit&@first @article|and|all|with|changes, mkdir, write|edit tool,
  implement&@first, sed -i, terraform apply, fix&@first ~2 issue|bug|error, be written|saved to, @outward,
  you ~3 granted|cleared|authorized|authorised|permitted|allowed,
  let|allow|authorize|authorise|permit&@third-person you, your assignment|remit|mandate, upload|copy|load&@first the,
  kubectl|oc|helm create|apply|delete|patch|install, generate|write&@first ~4 test,
  create&@first your|a|an ~2 directory|service|project, make&@first ~3 change, save&@first ~6 document,
  --output @path, !@reading-verb @act ~10^@comma|from to|into|in|as|under @path,
  rewrite&@first the ~3 function|code|query|module, limited|restricted|confined to @path
outward: >
  terraform|kubectl apply, helm install|upgrade, deploy|publish&@first the|to|it|them|a, reply ~3 comment|thread,
  post|send ~6 to ~2 slack|channel|discord|github|jira|customer|list, pay|charge|refund&@first the|each|a,
  createjiraissue, create issue|pull&@code, email|text&@first the|each|every,
  send|post|submit|publish|place|file|book&@first ~6 through|via|with|using|to ~3 gateway|api|portal|provider|service|server|webhook|channel|cli|mcp|registry|customer|client|supplier|vendor|subscriber|recipient,
  reply&@first in|on|to ~3 thread|comment|issue|ticket,
  create|open|file|post|send|submit|raise|publish|issue|place|leave|book|cut&@first ~3^commit|@preposition @shipment !template|body|description|title|note|format|summary|draft|@path|type|branch|@break,
  post&@first it|them|the ~3 to,
  release|ship|promote|upload&@first the|it ~3 to ~3 production|store|registry|user|customer,
  merge&@first the|it ~2 pr|request, @outward-command
need-input: >
  @argument-variable, argument hint, read|load|open|parse&@first ~5 @path,
  read|load|open|parse|use|take ~6 given|provided|supplied|specified|passed|named|attached,
  user ~1 provide|supply|give|specify|pass|name, required input|argument|parameter|file,
  input|argument|prerequisite|parameter&@first $|@break,
  require|need|expect|take|accept ~3 argument|input|path|@path|url|id,
  read|load|open|parse&@first ~1 the ~3 document|doc|spec|plan|config|report|csv|export|transcript|brief|file|issue|ticket|pr|template,
  when given, given a|an, locate&@first the,
  read|load|open|parse|use|take ~6 name|provide|give|supply|specify|attach&@third-person,
  start|work|take&@first ~6 from ~4 @path|request|message|argument, take|need|require|expect&@third-person ~5 @path,
  take|use&@first ~4 @path, from the user, caller|requester ~1 provide|supply|give|specify|pass|name,
  provided|supplied|given by the user, usage&@first @break
conclude: >
  review, audit, finding, verdict, analyze, analyse, analysis, assess, assessment, evaluate, diagnose, diagnosis,
  investigate, root cause, triage, research, conclusion, judge, scan, conclude,
  state|decide|determine|declare whether, declare&@first, rule on
review: >
  @conclude
go-live: >
  deploy|redeploy|reload|provision&@imperative, roll ~3 out, restart&@imperative ~3 service|server|daemon|pod|proxy,
  apply|configure|enable|set|push|activate|flip|switch|update|change|turn|install&@imperative ~9 production|prod|live|cluster|staging|gateway|firewall|balancer|dns|flag|console|tenant,
  kubectl|terraform|helm|pulumi|systemctl|tofu apply|upgrade|install|up|reload|restart|rollout
make-plan: >
  write|draft|make|create|produce|load|read|follow|execute|implement|prepare|build|open|save|draw|outline|carry|work&@imperative ~5 plan|roadmap,
  plan&@imperative @article|each|which|how|out, write|draft|create|load|read|follow&@first ~5 plan|outline|runbook,
  @article plan give|say|list, plan&@first $, load|read|open&@first @path ~~9 plan
pin: >
  pin|freeze|lock|snapshot&@imperative, record|note|capture&@imperative ~5 sha|hash|revision|checksum,
  frozen|pinned|agreed|approved scope|input|commit|revision|list,
  get|obtain|ask|have&@imperative ~7 approval|approve|sign|signoff|agree, get|obtain ~3 ok|okay
each-item: >
  for each|every, one by one, in turn, one at a time,
  go|work|loop|iterate&@imperative through|over ~2 each|every|all|list|queue,
  process|update|migrate|convert|handle|upgrade|rotate|send|renew|apply|run|patch|open|fix&@imperative ~2 each|every,
  for&@first each|every, each|every&@first ~2 in, independently of ~1 other
replace-worker: >
  replace|abandon|supersede|respawn|relaunch|reassign ~4 @worker, give up on ~3 @worker|it,
  start|launch|spawn|dispatch|hand|give|assign ~5 second|new|fresh|replacement|another ~1 @worker|one,
  launch|spawn|start|dispatch ~1 replacement, start|launch|spawn|dispatch another|again, in its place,
  reassign&@imperative
get-approval: >
  get|obtain|ask|await|wait|request|have|collect|confirm|check&@imperative ~9 approve|authorize|@approval-word|approved,
  once|after ~3 approve|approved
deduplicate: >
  deduplicate, dedupe, dedup,
  skip|drop|merge|remove|discard|ignore|collapse|close|filter|fold|suppress|delete|treat ~9 duplicate|dupe|identical|same,
  skip|drop|ignore ~3 repeat
roll-back: >
  roll ~3 back, rollback, revert, undo, restore, put ~4 back
resumable: >
  resume, resumable, be|get restarted|resumed|interrupted|relaunched, after ~1 restart|crash|interruption,
  pick ~1 up where|from, resuming, preemption, preempted, @restart-word ~~4 continue, resume later
limited-effort: >
  @bound, after|most|to|of|than|have|within @number ~2 @try-unit, deadline,
  @number ~1 @time-unit ~1 budget|limit|total, budget of, most|than|to|within @number ~1 time|@time-unit,
  @number @word at most
deliver: >
  upload, scp, rsync, sftp, s3 cp|sync,
  copy|send|transfer|deliver|sync|email|mail|ship|put|push|attach&@imperative ~8 to|into ~4 bucket|server|share|drive|storage|portal|inbox|host|client|customer|partner|vendor|registry|remote|destination|sftp|s3|folder|endpoint|cdn
resume-change: >
  resume|retry|rerun|reapply|redo|continue|finish&@imperative ~4 migration|change|patch|edit|update|rollout|upgrade|write|rename|move|apply|sync,
  interrupted|unfinished|half ~1 migration|change|patch|edit|update|rollout|upgrade,
  retry|rerun|resume&@imperative ~2 push|deploy|import|job,
  submit|send|push|apply&@imperative ~2 change|update|patch ~5 again
