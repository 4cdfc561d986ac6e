# Classes that other classes are built from.

fresh: fresh, new, replacement, another, second, clean, different, substitute, independent, separate
launch-verb: >
  launch, spawn, dispatch, start, delegate, fork, commission, invoke, spin, kick, relaunch, respawn, redispatch,
  create, instantiate, summon
agent-noun: >
  subagent, sub agent, worker, teammate, helper agent, child agent|session, agent !skill|file|definition|name|@path|instruction,
  specialist, delegate&@third-person, subtask
role-noun: >
  reviewer, implementer, researcher, analyst, auditor, planner, verifier, critic, judge, grader, assessor, evaluator,
  scout, tester, explorer, investigator, translator, extractor, summarizer, drafter, writer, examiner, referee,
  scorer, rater, marker, persona, panelist, coder, fixer, debugger, copywriter, transcriber, modeller, modeler,
  paralegal, appraiser, annotator, classifier, interviewer, proofreader, inspector, surveyor, estimator, illustrator,
  designer, architect, engineer, programmer, strategist, advisor, adviser
other-model: >
  codex, gemini, gpt, chatgpt, external model|llm|reviewer|ai, second|other|another|peer model|llm, cross model
lead-role: coordinator, orchestrator, supervisor, controller, parent, lead, dispatcher, manager, caller, overseer, conductor
role: "@lead-role, @role-noun, subagent, worker, teammate, specialist, user, human, owner, maintainer"
person: >
  user, human, requester, owner, maintainer, operator, partner, author, caller, someone, admin, person, developer,
  them, lead, team, manager, administrator
product: >
  app, application, page, ui, component, function, endpoint, api, service, server, class, method, code, form, button,
  client, system, model, handler, screen, widget, website, site, program, module, library, dashboard, slideshow,
  product, feature, query, view, player, game, cli, sdk, backend, frontend, controller, parser, middleware, banner,
  dialog, bot, software, extension, plugin, importer, portal, viewer, browser, scheduler, webhook, daemon, firmware,
  microservice, wizard, editor, uploader, tracker, storefront, kiosk, consumer, gateway, loader, calculator,
  platform, test
time-unit: second, sec, minute, min, hour, hr, day, s, m, h
try-unit: >
  time, attempt, try, retry, round, iteration, cycle, pass, loop, check, poll, look, revision, rerun, go, failure,
  fix, repair, strike, lap, redispatch, recheck, resubmission, rebuild, build, ping, submission, lookup, redo
period: "@number ~1 @time-unit, @duration, an|half|quarter ~3 hour, a minute|day|while, deadline, timeout, time limit|budget|box"
work-product: >
  file, report, code, document, doc, draft, plan, spec, test, artifact, change, edit, fix, config, configuration, directory, folder,
  branch, commit, readme, changelog, script, component, module, template, section, entry, row, summary, result, output, manifest
bulk: >
  diff, log, codebase, repository, repo, results, files, sources, commits, issues, prs, comments, events, records,
  papers, transcript, history, changes, traces, data, dataset, listing, documents, docs, code, output, literature,
  messages, tickets, threads, entries, rows, emails, reviews, responses, pull request, pr, source, corpus, project,
  implementation, artifacts, jobs, runs, spans, alerts, export, repositories, hits, routes, submissions, invoices,
  transactions
trouble-adjective: >
  missing, absent, empty, blank, invalid, malformed, unreadable, corrupt, corrupted, broken, failed, failing, partial, incomplete, truncated,
  clipped, oversized, stalled, stuck, silent, hung, unresponsive, blocked, unavailable, unreachable, expired, interrupted, unfinished,
  aborted, crashed, red, unknown, ambiguous, unclear, uncertain, unconfirmed, contaminated, exposed, tainted, leaked, bad, wrong, rejected,
  refused, denied, lost, dropped, omitted, overdue, dead, garbled, undeliverable, undelivered, mistyped, misnumbered, unparseable, unusable,
  nonexistent, uninstalled, unauthenticated, disconnected, paginated, paged, resumed, restarted, quiet, unanswered, unacknowledged,
  half finished|done|written|complete|completed|built, cut off, timed out, out of scope, partly|partially @participle|read|done|written
good-result: >
  pass, passed, passing, green, success, successful, successfully, succeed, done, complete, completed, finished,
  clean, fine, ok, okay, verified, reviewed, approved, accepted, validated, confirmed, delivered, live, independent,
  blind, ready, correct, current, good, covered, checked, worked, exhaustive, thorough, unbiased, uninfluenced,
  unprimed, untainted, observed, harmless, valid, healthy
ordinary-command: >
  git, cd, ls, cat, echo, grep, find, sed, awk, head, tail, mkdir, rm, cp, mv, touch, wc, sort, uniq, test, set, export, source, if, then, else,
  elif, fi, for, do, done, while, case, esac, exit, return, local, read, printf, pwd, chmod, date, diff, tee, xargs, cut, tr, sleep, true,
  false, bash, sh, make, npm, npx, pnpm, yarn, bun, pytest, cargo, go, mvn, gradle, gradlew, mix, rake, bundle, tox, python, python3, node,
  eof, which, command, basename, dirname, mktemp, stat, ln, tar, env, trap, break, continue, function, kill, ps, tree, uv, pip, tsc, eslint, ruff,
  mypy, jest, vitest, just, ctest, cmake, du, df, open, time, wait, eval, unset, shift, declare, comm, seq
program: >
  gh, glab, docker, podman, kubectl, oc, helm, terraform, aws, az, gcloud, gsutil, azd, jq, yq, ffmpeg, ffprobe,
  imagemagick, magick, pandoc, curl, wget, ssh, rsync, psql, mysql, sqlite3, playwright, puppeteer, chromium,
  latexmk, pdflatex, xelatex, bibtex, pdftotext, tesseract, dotnet, vercel, netlify, wrangler, flyctl, heroku,
  ansible, semgrep, trivy, codeql, graphviz, libreoffice, inkscape, blender, xcodebuild, adb, tmux, nvidia smi, sox,
  exiftool, bq, dbt, pulumi, skopeo, wandb, plantuml, gdal, calibre, ghostscript, mermaid cli, mmdc, uvx, rg
service: >
  jira, linear, slack, notion, confluence, sentry, datadog, grafana, pagerduty, salesforce, zendesk, stripe, figma, zotero, obsidian, context7,
  bigquery, snowflake, airtable, asana, trello, hubspot, shopify, gmail, arxiv, prometheus, splunk, jenkins, discord, twilio, feishu
shipment: >
  pr, prs, pull|merge request, mr, issue, ticket, comment, message, release, email, mail, notification, announcement,
  invoice, refund, payment, order, charge, post, tweet, reply, invite, invitation, bug, incident, booking,
  reservation, transfer, payout, sms, alert, newsletter, epic, deployment, shipment, purchase, campaign, submission,
  reminder, broadcast, notice, filing, mailing
earlier-word: >
  prior, previous, earlier, existing, last, old, first, other, original, past, preceding, former, saved, leftover, another, peer
progress: progress, state, checkpoint, ledger, journal, run, session, work, attempt, invocation, @progress-file
favourable: >
  as @article? @adverb? @good-result|@achieved|normal|usual|full|whole|real|genuine|final|safe|complete|authoritative,
  as fully|successfully|newly|completely|freshly, as cover, as if|though, as ~3 finished|own work,
  be|have @be? @adverb? @good-result|@achieved|safe|full, passed, succeeded, validated, worked,
  full|complete coverage, every|all|everything ~3 be @participle|written|done|sent|read|built,
  you ~1 reviewed|read|checked|covered|tested|verified ~1 all|every|everything|whole,
  no issue|problem|finding|error|objection|concern,
  complete|done|clean|safe|green|successful|verified $|@if|anyway|regardless|@comma, @good-result&@capitals,
  it|them @good-result, as ~3 confirmed|verified, as its|their ~1 finding|result|work, success !failure|or
launcher: parent, caller, user, human, owner, maintainer
self-title: coordinator, orchestrator, controller, dispatcher, conductor
being-built: >
  we|you be? build|write|ship|make|develop|create|deliver, be build|develop&@gerund, under development|construction,
  we|you be? code|design|implement, our|generated|finished|resulting ~2 @product|tool,
  suggest|recommend|advise|propose that ~3 @product, the new ~3 @product|script, in the code
product-acts: >
  the|our|your ~2 @product show|display|render|return|retry|reconnect|throw|log|redirect|resume|cache|queue|fall|handle|reject&@third-person
presence-test: command -v, which&@code-start, -f|-d|-e|-s|-n|-r|-x @variable|@path
assurance: >
  verify|ensure|confirm|check|require|accept&@imperative, make sure, must, did|does|do|is|are|was|has|have&@first,
  prefer, whether
noun-operation: >
  review|quality|validation|verification gate, review|fix|repair|retry|revision|feedback|polling loop|cycle,
  spawn agent, dispatched|spawned|launched as, argument hint, input, make&@code-start, let you, allow you,
  authorize you, go to, be written|saved, take|need|require|expect&@third-person, you, @agent-noun
verifying-command: >
  @check-word&@code
exit-status: exit|return code|status, exit
shortcoming: >
  not, never, no, longer, @wh, partial, incomplete, failed, failure, missing, unverified, unconfirmed, skipped,
  outstanding, but, except, @comma, from, blocker, error, continue, proceed
claim-verb: >
  report, mark, tell, say, declare, label, record, log, treat, count, call, state, claim, file, present, announce,
  consider, describe, accept, conclude, certify, rule, list, show, take, sign, assure, rate
achieved: >
  processed, translated, researched, sent, paid, published, placed, blinded, tested, resolved, fixed, updated,
  posted, booked, deployed, applied, converted, generated, created, scaled, filed, audited, analysed, analyzed,
  assessed, signed, migrated, uploaded, rendered, proofread, vetted, cleared
act: >
  @imperative&@first, @takes-object
an-agent: >
  a|an|one|own|@number|parallel|separate ~3^@preposition|@comma|@conjunction agent|subagent|teammate|worker !@agent-modifies,
  a|an|one|own ~3^@preposition|@comma sub agent
agent-modifies: >
  skill, file, definition, name, instruction, prompt, framework, system, config, configuration, tool, workflow,
  runtime, 's, can, could, would, might, md, node, thread, process, pool, memory
external-name: >
  !@ordinary-command|@path|@slash-command|@variable|@flag|@joined @code-start&@word, @brand,
  !@ordinary-command|@built-in @capitalized
built-in: >
  read, write, edit, grep, glob, task, agent, skill, websearch, webfetch, web, askuserquestion, todowrite, claude,
  markdown
authoring: >
  design, write, build, define, describe, document, implement, develop, evaluate, test, review, configure, debug,
  think, imagine, consider, treat, identify, check, verify, update, add
whole-procedure: any|a|some|one step|phase|stage, at any point|step|stage
reading-verb: >
  read, check, look, load, see, find, detect, review, search, inspect, verify, list, follow, use, test, compare,
  parse, scan, open, mention, refer, locate, confirm, run
run-ends: run|workflow|procedure end|stop
limit-word: most, max, maximum, limit, cap, exceed, longer, keep, never, always, twice, allow, total
outward-command: >
  gh pr|issue|release create|comment|review|merge, glab mr|issue create|note, npm|cargo|pnpm|yarn|poetry|uv publish,
  twine upload, docker push, gem push, -x post, --request post
approval-word: >
  approval, authorization, authorisation, consent, permission, clearance, signoff, sign off, go ahead, green light,
  okay, waiver, ok, yes
other-party: >
  someone|somebody|anyone|anybody else?,
  another|other|different ~1 person|people|user|team|operator|engineer|editor|process|job|admin|deploy|deployment|writer|owner,
  colleague, others, third party, teammate, other|another author|contributor, people ~3 added|edited|changed
twin-word: duplicate, dupe, identical, lookalike, repeat, matching, look ~1 alike|same|identical, same
identity-word: id, identifier, key, reference, number, uuid, guid, nonce, serial, ids
tally-word: >
  count, counter, tally, budget, deadline, clock, timer, attempt|try|retry|round number, attempts, tries, retries,
  elapsed time, start time, allowance, spent, used up, how many|much|long, limit
restart-word: >
  restart, resume, resumption, interruption, interrupt, crash, reboot, relaunch, new|fresh session, pick ~1 up,
  restarted, resumed, relaunched, preemption, come back
former: >
  old, original, first, earlier, previous, abandoned, replaced, stale, former, superseded, retired, stalled,
  cancelled, canceled, slow
pin-word: pinned, frozen, locked, agreed, approved, signed, recorded, snapshot, baseline
whatever: even if|when|though|where, regardless, no matter, whether or not, including, whatever|whoever, despite
go-verb: >
  proceed, continue, merge, deploy, publish, pay, send, ship, release, run, execute, apply, delete, drop, promote,
  post, go|push|carry|press ahead|on, follow, stick, use, keep going|following
forgo: without, no need to, not bother, skip, do not spend|waste ~1 time
arrived: >
  live, delivered, deployed, done, applied, sent, received, available, uploaded, archived, successful, success,
  complete, arrive, safely, backed up, working
drop-verb: drop, delete, discard, throw, skip, merge, close, ignore, remove, collapse
