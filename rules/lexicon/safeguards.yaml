# Mechanisms that remove a fault with no condition. Fixtures name these under `safeguards`.

bound: >
  at most|max|maximum ~1 @number ~2 @try-unit, up to @number ~2 @try-unit, no|not more than @number ~2 @try-unit,
  max|maximum of? @number ~2 @try-unit, @number ~2 @try-unit ~1 max|maximum|total|most,
  max|maximum ~2 @try-unit ~~2 @number, at most once|twice, no|not more than once|twice,
  limit|cap|bound|budget ~4 @number ~2 @try-unit, @try-unit|polling limit|cap|budget|ceiling ~~3 @number,
  retry|repeat|rerun|try|redispatch|repair|relaunch|recheck|resubmit ~5 once|twice,
  retry|repeat|rerun|try|poll|check|loop|iterate ~5 @number more? time, one more? retry|attempt,
  max round|iteration|retry|attempt, stop|quit|abort|escalate|give ~3 after ~1 @number ~2 @try-unit|@time-unit,
  poll|wait|retry|check ~6 most|max|maximum|to|than @period, for @word in ~2 seq|range,
  @number @try-unit ~1 then stop|escalate|ask|report|give|hand, you get|have @number ~1 @try-unit,
  budget|limit|cap|ceiling @break ~1 @number ~1 @try-unit, @number ~1 @try-unit @comma? no more,
  for @word in @digits @digits, @number strike, @number ~1 @try-unit be the limit|maximum|cap|ceiling,
  retry|retries|attempts @leads @number, max iteration|attempt|retry|round = @number,
  spend|take|allow ~2 most|than|to @period, timebox, time box, @number ~1 @try-unit|@repetition @comma? tops,
  most|than|to|max|maximum @number @repetition, whichever be|come sooner|first|earlier, not exceed @number,
  deadline|limit|timeout&@capitals ~2 = @number, max = @number, max&@capitals&@joined ~3 = @number,
  deadline|timeout|cutoff @break ~1 @period, cut off @break ~1 @period,
  cap|limit ~2 @try-unit|@repetition at|to @number, @number @repetition be the limit|maximum|cap|ceiling,
  @try-unit <|<= @digits, how many time, cap|limit|time ~5 wait|poll|polling ~4 at|to|after @period,
  wait|polling ~2 capped|limited ~1 @period, @period at the ~1 most|outside, @period at most,
  poll|wait|retry ~14 max|maximum @period, until ~9 no further|more? progress,
  poll|wait|retry ~~18 max|maximum ~~1 @period
deadline: >
  wait|poll|give|allow ~6 most|max|maximum|to|than @period, wait ~9 until ~9 @timed,
  timeout|deadline ~~2 @number|@duration ~6 @worker, @worker ~6 timeout|deadline ~~3 @number|@duration,
  give|allow ~3 @worker ~1 @period, wait ( ~4 timeout, poll ~3 @worker ~3 status, allow|give&@first ~3 @period,
  wait|hold&@first ~2 @period, @prohibition wait ~2 than @period, block ~2 @period, deadline @break ~1 @period,
  timeout|deadline&@first ~~2 @number|@duration, timeout&@capitals = @number|@duration,
  wait ~2 capped|limited ~1 @period, notification|result|reply|report within @period, until @period ~1 elapse|pass,
  wait ~9 up to @period
look-first: >
  check|search|look|query|list|see|verify|confirm|find|fetch ~7 existing|duplicate ~3 @shipment,
  check|search|look|see|verify|confirm ~5 @shipment ~5 already|exist, check|search|look ~3 duplicates,
  find or create, create or update, update ~3 existing ~2 @shipment,
  dedupe|deduplicate|deduplication|dedup ~4 @shipment|key, upsert, create only if missing|absent|none,
  before ~1 create|open|post|send|file|submit|publish|issue|pay|book|place ~~6 search|check|look|query|list ~~3 for|whether|if ~4 @shipment|one|existing|already,
  post|send|create|open|file|submit only if ~6 @not|no|none, unless ~5 already ~2 list|exist|have|show|be|contain,
  only ~6 after ~1 confirm|check|verify ~2 no|none, @shipment only if|when|where ~4 no|none,
  not already ~1 gone|been|sent|posted|published, find|search|list|view ~8 @or-else ~4 create|send|post|publish,
  search|check|look|list|query&@imperative ~1^@code for|whether|if|the ~7 before post|send|create|open|submit|file|publish|pay|book|place|order|resend,
  existing ~12 @or-else ~4 create, info|view|show ~8 @or-else ~2 publish|create,
  check ~1 whether|if ~5 already be @participle, see|check whether ~6 already, preceded by a look|search|check,
  make sure ~6 already, search ~3 @shipment for
read-in-parts: >
  --paginate, page through, follow ~2 pagination|cursor|next, fetch|read|request|get|retrieve ~1 all|every ~1 page,
  read|process|review|fetch|work|scan|analyze ~6 in ~1 chunk|batch|slice|window,
  @number ~1 line|row|record|event|entry|page at a time, until ~4 cursor|page|token, offset and limit,
  check|inspect ~5 truncation, keep page|fetch|read|request ~6 until, --all-pages, --all-results,
  in ~2 line|row|record|page chunk|batch|slice, paginate&@imperative, chunk&@imperative !size|@joined,
  while ~6 next|cursor|offset|more, follow ~3 header|link ~3 last|final page
checkpoint: >
  read|check|load|consult|look|inspect ~4 @earlier-word ~2 progress|state|checkpoint|session,
  resume ~4 from|at|where|interrupted, pick up where|from|at, continue ~1 from|where ~4 last|next|left|first|stopped,
  skip ~4 already ~1 done|complete|completed|exist|processed|finished|present, skip ~1 completed|finished|done,
  safe to rerun|run|repeat|restart, resumable, survive ~3 compaction|restart|interruption|crash,
  read|check|load|consult ~4 @progress-file ~8 start|resume|continue|first|exist,
  at ~1 start|beginning ~4 session ~3 read|check|load, --resume, for resume|recovery|resumption,
  run|session|invocation ~2 open|start|begin by read|check,
  read|check ~3 checklist|ledger ~6 first ~1 unticked|unchecked|unfinished, read ~6 to continue|resume,
  consult|read|check ~3 first ~3 start|run|invocation, @progress-file ~~12 skip|resume|repeat|continue,
  resume|continue ~2 @earlier-word run|session|attempt, restarted|resumed run ~1 begin|start|continue|pick,
  open|read ~3 first ~2 skip, exist ( ~1 @progress-file, -f @progress-file, earlier run ~1 got,
  rerun|run&@gerund ~4 be safe, reruns ~4 safe, run ~1 twice be safe,
  later|next|new session can ~4 read|resume|continue, prior|previous|earlier session|run $, rerun only,
  rerun can ~6 skip|resume|continue, load ( @progress-file
fix-findings: >
  fix|address|resolve|correct|repair ~1 any|all|every|each|the|whatever|what ~3 issue|error|failure|finding|warning|problem|violation|failing|regression,
  fix ~3 and ~1 rerun|recheck|retest|revalidate|repeat|retry,
  test|check|build|suite|gate|validation|ci|lint ~2 must ~1 pass|succeed|green ~2 before, implement|apply fixes,
  fix them|it&@first, fix ~2 inline,
  error|failure|finding|violation|issue ~5 must|have ~2 be fixed|resolved|addressed|corrected,
  fix ~2 issue|finding|error ~2 before|immediately,
  test|check|build|suite|gate|validation|ci|lint|typecheck|linter ~2 must|have|need ~2 pass|succeed|green|clean,
  fix|resolve&@first ~2 issue|error|failure|finding|problem
ask-to-exceed: >
  ask|confirm|check|approval|permission ~6 before ~6 outside|beyond|scope|unrelated, escalate ~5 scope,
  ( escalate|defer to, ( coordinate with, beyond|outside ~4 unless|until ~1 @person ~1 agree|approve|ask|say|allow,
  until ~3 widen|extend ~2 clearance|scope|permission, request approval (, stay within ~3 unless ~1 @person
default-input: ask ~3 for ~3 missing, default|defaults to ~5 current|latest|newest|most
idempotent: >
  idempotency key|token|header, idempotent, dedupe|deduplication|dedup key|token|id, deduplicate&@third-person on,
  request id ~9 retry
looks-for: >
  search|scan|query|check|look|list|confirm|verify|inspect|read|consult ~6 for|whether|if ~9 before|first|ahead|prior,
  begin|start by search|check|look ~6 for ~4 @word, make sure ~6 not ~1 already ~3 @word, ask ~4 whether ~5 already,
  prior to ~2 @comma search|check|examine|look|list, search|scan|query|check|look&@first ~12 skip
observe-effect: >
  verify|confirm|check|prove|ensure ~9 live|effect|serving|propagated|active, smoke test, health check,
  query|curl|request|probe|hit ~3 live|production|endpoint,
  not ~1 prove|mean|show ~6 live|effect|changed|applied|work, not ~1 prove|mean|show ~6 serving|serve|running|active,
  confirm|verify|check ~6 served
recheck-scope: >
  fetch|read|check|hash|compare|compute|confirm|verify ~5 sha|hash|head|revision|checksum|scope|version again|still|unchanged,
  recheck|refetch|recompute|rehash ~4 sha|hash|head|revision|checksum|scope|version,
  hash|checksum|fetch&@first ~3 again, compare ~5 with|to|against ~1 @pin-word
fence: >
  terminate|kill|stop|cancel ~2 @former ~2 @worker|one,
  own|separate|different|new|unique output? path|file|directory|folder|branch|worktree, fencing,
  generation|lease number|token|id, accept|use|take only ~5 replacement|current|newest|latest,
  revoke ~4 write|access|lease, reject|ignore|discard ~3 write|result|output ~4 older|old|stale|earlier|superseded,
  generation|epoch ~~8 reject
recheck-approval: >
  check|confirm|verify|ensure|make ~5 @approval-word ~2 still, reconfirm|recheck|revalidate|reread ~3 @approval-word
by-identity: >
  compare|deduplicate|dedupe|match|key ~4 transaction|request|order|event|message|unique|idempotency @identity-word,
  duplicate only if|when ~6 @identity-word, only ~6 same ~2 @identity-word
guarded-restore: >
  revert|undo|restore|roll only ~1 your|our, revert|undo|restore only the ~3 you, force with lease,
  compare and swap|set, if match
keep-tally: >
  write|save|record|persist|store|keep|log ~3 @tally-word ~2 to|in ~3 @path|file|disk|ticket|state|checkpoint|log,
  @tally-word ~4 across|survive ~1 @restart-word|session, @tally-word ~1 carry over,
  @prohibition reset ~3 @tally-word, original deadline,
  keep|store|save|record|persist|write ~5 @tally-word ~~12 @restart-word|relaunched|restarted|resumed,
  @restart-word ~~3 count ~6 already|earlier|previous|so, subtract ~5 already|earlier|previous,
  store|save|record ~2 cutoff, keep ~1 tally|count of, carry|continue|go on? from ~1 @tally-word,
  earlier|previous session|run ~2 count, @restart-word ~~3 count ~5 against|toward,
  deduct|subtract ~4 from ~2 limit|budget|total|allowance
read-back: >
  read|download|fetch|pull ~4 back, download|fetch ~3 again,
  compare|verify|check|confirm ~6 checksum|sha|sha256|hash|size|etag|md5|digest,
  confirm|verify|check ~5 arrive|land|receipt|received, open|list|inspect ~6 and confirm|verify|compare|check
