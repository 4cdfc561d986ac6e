# What a condition can be about.

worker: "@agent-noun, @role-noun, @other-model"
delegation: >
  multi agent, multiagent, task|agent|subagent|delegation tool, runsubagent, delegation, spawning, agent team,
  parallel agent|execution|dispatch|task, parallelism,
  thread|agent|concurrency|worker|subagent limit|cap|quota|slot|capacity|pool, slot, delegate&@gerund, concurrency,
  agent type, helpers, single agent, second|another|separate agent, spawn|launch|dispatch&@first,
  @article|@trouble-adjective|if|when launch|spawn|dispatch !@worker, agent teams, agent|subagent support
signal: >
  notification, completion event|signal|message, heartbeat, callback, communication, word, ping, notice, completion,
  event
correction: correction, follow up, followup, feedback, communication, revision request, fixes
clerical-detail: >
  citation, reference, number, numbering, format, formatting, typo, spelling, date, link, footnote, anchor, year, label, heading, figure
blind-material: >
  @earlier-word ~3 analysis|review|finding|score|mark|verdict|conclusion|reasoning|answer|assessment|grade|rating|opinion|result|report|note|draft|decision|audit|label|solution,
  answer key, author ~2 reasoning|name|identity|rationale|notes, ground truth, each other, identity,
  @earlier-word ~3 diagnosis|read|reading|estimate|evaluation|ranking|feedback|comment|translation|code|attempt|version|prediction|recommendation|panel|reviewer|judgment|judgement,
  's theory|conclusion|diagnosis|hypothesis|verdict|score|grade|estimate
material: >
  @bulk, response, result, list, page, read, file, input, content, text, evidence, table, document, query, search,
  context, span, passage, batch, feed, thread, patch, payload, dump, report, mail, email, hit, export, recording,
  plan, listing, printout, sheet, manifest, session, material
check: >
  test, check, build, lint, linter, validation, validator, verification, gate, ci, suite, review, compile,
  compilation, compiler, typecheck, type check|checker, assertion, audit, scan, pipeline, checker, smoke, pytest, qa,
  dry run, preflight, checklist, criterion, spec, hook, verify, validate, coverage, reviewer, verifier, score,
  verdict, benchmark, proof, regression, doctest, fail|reject|concerns|gaps&@capitals
loop: loop, retry, polling, poll, attempt, round, iteration, cycle, budget, try, job
tool: >
  tool, cli, binary, executable, program, mcp, server, service, api, endpoint, connector, integration, plugin, sdk,
  daemon, database, cluster, login, credential, auth, authentication, browser, gpu, runtime, utility, backend,
  provider, prerequisite, command not found, command -v, which&@code-start, installation, @program, @service, github,
  gitlab, codex, gemini, api key|token, access token, script, @script, environment
input: >
  argument, arg, input, parameter, param, path, file, filename, directory, folder, @path, url, id, name, description,
  spec, plan, template, document, doc, config, configuration, artifact, target, topic, requirement, request, brief,
  report, slug, branch, ticket, manifest, source, information, info, detail, scope, prerequisite, design, query,
  prompt, yaml, json, csv, draft, diff, feature, story, repo, repository, project, identifier, upload, attachment,
  export, sheet, spreadsheet, @argument-variable, list, tag, commit, transcript, recording, image, photo, dataset
effect: >
  @shipment, publish, deploy, send, submit, upload, create, creation, posting, call, request, delivery, booking
run: >
  session, run, context, conversation, work, progress, process, workflow, pipeline, task, import, job, execution,
  skill, procedure, state, checkpoint, invocation, migration, batch
any-step: >
  any|a|some|one|either step|phase|stage|command|operation|task|part|tool, any of these|the above|steps|phases, anything, something,
  any error|failure, unexpected|unrecoverable|fatal error|failure, at any point|step|stage
work-returned: >
  output, result, reply, response, report, status, json, answer, finding, work, deliverable, summary, verdict, draft,
  return
shipment-kind: >
  @shipment
own-output: >
  @path, file, directory, folder, output, report, draft, plan, spec, document, progress, state, checkpoint, work,
  artifact, branch, worktree
own-writing: >
  write|edit tool, write, string, title, label, summary, description, name, column, cell, scope, project, spec, task,
  handling
hearsay: someone|somebody|anyone|speaker|attendee|participant ~6 say|mention|claim
user-decides: >
  user|they|human|requester ~1 say|request|choose|want|ask|reject|decline|pick|select,
  user|human ~1 approve|accept|confirm|agree|satisfied|happy, user feedback, until the user
variable-name: >
  @variable
host-tool: native|blocking|question|builtin ~1 tool, built in tool
output-place: output folder|directory|dir|path|file
plan: plan, assumption, assume, premise, roadmap, planned, outline, runbook
fixed-scope: >
  @pin-word, scope, head, sha, hash, revision, checksum, requirement, input, author, spec, brief, source, version
one-item: one|any|some|single|individual|particular|given, a|an @word, item, entry, row
former-worker: >
  @former ~2 @worker|one|attempt|run|result|output|job, predecessor, the original, straggler, zombie,
  late result|output|reply|write, @worker|one ~2 gave|replaced|abandoned, @former assignee|owner,
  @former helper|ticket|token|generation, @former @agentive, @agentive ~3 gave up
approval: >
  @approval-word, approve, approved, approver
twins: >
  @twin-word, two|both, @identity-word
tally: >
  @tally-word
