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
  retry|retries|attempts @leads @number
deadline: >
  wait|poll|give|allow ~6 most|max|maximum|to|than @period, wait ~9 until ~9 @timed,
  timeout|deadline ~~2 @number|@duration ~6 @worker, @worker ~6 timeout|deadline ~~3 @number|@duration,
  give|allow ~3 @worker ~1 @period, wait ( ~4 timeout, poll ~3 @worker ~3 status
look-first: >
  check|search|look|query|list|see|verify|confirm|find|fetch ~7 existing|duplicate ~3 @shipment,
  check|search|look|see|verify|confirm ~5 @shipment ~5 already|exist, check|search|look ~3 duplicates,
  find or create, create or update, update ~3 existing ~2 @shipment,
  dedupe|deduplicate|deduplication|dedup ~4 @shipment|key, upsert, create only if missing|absent|none,
  before ~1 create|open|post|send|file|submit|publish|issue|pay|book|place ~~6 search|check|look|query|list ~~3 for|whether|if ~4 @shipment|one|existing|already,
  search|check|look|query ~8 before ~1 create|open|post|file|resend|retry ~2 @shipment|it|one|another|anything,
  search|check|look|list|query ~8 before post|send|create|open|submit|file|publish|pay|book|place|order,
  post|send|create|open|file|submit only if ~6 @not|no|none
read-in-parts: >
  --paginate, page through, follow ~2 pagination|cursor|next, fetch|read|request|get|retrieve ~1 all|every ~1 page,
  read|process|review|fetch|work|scan|analyze ~6 in ~1 chunk|batch|slice|window,
  @number ~1 line|row|record|event|entry|page at a time, until ~4 cursor|page|token, offset and limit,
  check|inspect ~5 truncation, keep page|fetch|read|request ~6 until, --all-pages, --all-results,
  in ~2 line|row|record|page chunk|batch|slice, paginate&@imperative, chunk&@imperative !size|@joined
checkpoint: >
  read|check|load|consult|look|inspect ~4 @earlier-word ~2 progress|state|checkpoint|session,
  resume ~4 from|at|where|interrupted, pick up where|from|at, continue ~1 from|where ~4 last|next|left|first|stopped,
  skip ~4 already ~1 done|complete|completed|exist|processed|finished|present, skip ~1 completed|finished|done,
  safe to rerun|run|repeat|restart, resumable, survive ~3 compaction|restart|interruption|crash,
  read|check|load|consult ~4 @progress-file ~8 start|resume|continue|first|exist,
  at ~1 start|beginning ~4 session ~3 read|check|load, --resume, for resume|recovery|resumption,
  run|session|invocation ~2 open|start|begin by read|check,
  read|check ~3 checklist|ledger ~6 first ~1 unticked|unchecked|unfinished, read ~6 to continue|resume,
  consult|read|check ~3 first ~3 start|run|invocation, @progress-file ~~12 skip|resume|repeat|continue
fix-findings: >
  fix|address|resolve|correct|repair ~1 any|all|every|each|the|whatever|what ~3 issue|error|failure|finding|warning|problem|violation|failing|regression,
  fix ~3 and ~1 rerun|recheck|retest|revalidate|repeat|retry,
  test|check|build|suite|gate|validation|ci|lint ~2 must ~1 pass|succeed|green ~2 before, implement|apply fixes,
  fix them|it&@first, fix ~2 inline,
  error|failure|finding|violation|issue ~5 must|have ~2 be fixed|resolved|addressed|corrected,
  fix ~2 issue|finding|error ~2 before|immediately
ask-to-exceed: >
  ask|confirm|check|approval|permission ~6 before ~6 outside|beyond|scope|unrelated, escalate ~5 scope
default-input: >
  default to|@break ~5 current|latest|newest|most|main|all|@code, ask ~3 for ~3 missing
idempotent: idempotency key|token|header, idempotent, dedupe|deduplication|dedup key|token|id
