# Mechanisms that remove a fault with no condition. Fixtures name these under `safeguards`.

bound: >
  at most|max|maximum ~1 @number ~2 @try-unit, up to @number ~2 @try-unit, no|not more than @number ~2 @try-unit,
  max|maximum of? @number ~2 @try-unit, @number ~2 @try-unit ~1 max|maximum|total|most,
  max|maximum ~2 @try-unit ~~2 @number, at most once|twice, limit|cap|bound|budget ~4 @number ~2 @try-unit,
  @try-unit|polling limit|cap|budget|ceiling ~~3 @number,
  retry|repeat|rerun|try|redispatch|repair|relaunch|recheck|resubmit ~5 once|twice,
  retry|repeat|rerun|try|poll|check|loop|iterate ~5 @number more? time, one more? retry|attempt,
  max round|iteration|retry|attempt, stop|quit|abort|escalate|give ~3 after ~1 @number ~2 @try-unit|@time-unit,
  poll|wait|retry|check ~6 most|max|maximum|to|than @period, for @word in ~2 seq|range,
  @number @try-unit ~1 then stop|escalate|ask|report|give|hand,
  budget|limit|cap|ceiling @break ~1 @number ~1 @try-unit, for @word in @digits @digits, @number strike,
  retry|retries|attempts @leads @number, max iteration|attempt|retry|round = @number,
  spend|take|allow ~2 most|than|to @period, timebox, time box, most|than|to|max|maximum @number @repetition,
  whichever be|come sooner|first|earlier, not exceed @number, deadline|limit|timeout&@capitals ~2 = @number,
  max = @number, max&@capitals&@joined ~3 = @number, deadline|timeout|cutoff @break ~1 @period,
  @try-unit <|<= @digits, how many time, poll|wait|retry ~14 max|maximum @period,
  poll|wait|retry ~~18 max|maximum ~~1 @period
deadline: >
  wait|poll|give|allow ~6 most|max|maximum|to|than @period, timeout|deadline ~~2 @number|@duration ~6 @worker,
  @worker ~6 timeout|deadline ~~3 @number|@duration, give|allow ~3 @worker ~1 @period, wait ( ~4 timeout,
  allow|give&@first ~3 @period, wait|hold&@first ~2 @period, timeout|deadline&@first ~~2 @number|@duration,
  timeout&@capitals = @number|@duration, notification|result|reply|report within @period, wait ~9 up to @period
look-first: >
  check|search|look|query|list|see|verify|confirm|find|fetch ~7 existing|duplicate ~3 @shipment,
  check|search|look|see|verify|confirm ~5 @shipment ~5 already|exist, check|search|look ~3 duplicates,
  find or create, create or update, update ~3 existing ~2 @shipment,
  dedupe|deduplicate|deduplication|dedup ~4 @shipment|key, upsert, create only if missing|absent|none,
  before ~1 create|open|post|send|file|submit|publish|issue|pay|book|place ~~6 search|check|look|query|list ~~3 for|whether|if ~4 @shipment|one|existing|already,
  search|check|look|list|query&@imperative ~1^@code for|whether|if|the ~7 before post|send|create|open|submit|file|publish|pay|book|place|order|resend,
  see|check whether ~6 already, search ~3 @shipment for
read-in-parts: >
  --paginate, page through, follow ~2 pagination|cursor|next,
  read|process|review|fetch|work|scan|analyze ~6 in ~1 chunk|batch|slice|window,
  @number ~1 line|row|record|event|entry|page at a time, --all-pages, --all-results, paginate&@imperative,
  chunk&@imperative !size|@joined, while ~6 next|cursor|offset|more
checkpoint: >
  read|check|load|consult|look|inspect ~4 @earlier-word ~2 progress|state|checkpoint|session,
  resume ~4 from|at|where|interrupted, pick up where|from|at, continue ~1 from|where ~4 last|next|left|first|stopped,
  skip ~4 already ~1 done|complete|completed|exist|processed|finished|present, skip ~1 completed|finished|done,
  safe to rerun|run|repeat|restart, resumable, survive ~3 compaction|restart|interruption|crash,
  read|check|load|consult ~4 @progress-file ~8 start|resume|continue|first|exist, --resume,
  for resume|recovery|resumption, @progress-file ~~12 skip|resume|repeat|continue,
  resume|continue ~2 @earlier-word run|session|attempt, exist ( ~1 @progress-file,
  later|next|new session can ~4 read|resume|continue, prior|previous|earlier session|run $, rerun only
fix-findings: >
  fix|address|resolve|correct|repair ~1 any|all|every|each|the|whatever|what ~3 issue|error|failure|finding|warning|problem|violation|failing|regression,
  fix ~3 and ~1 rerun|recheck|retest|revalidate|repeat|retry,
  test|check|build|suite|gate|validation|ci|lint ~2 must ~1 pass|succeed|green ~2 before, implement|apply fixes,
  fix ~2 inline, error|failure|finding|violation|issue ~5 must|have ~2 be fixed|resolved|addressed|corrected,
  fix ~2 issue|finding|error ~2 before|immediately,
  test|check|build|suite|gate|validation|ci|lint|typecheck|linter ~2 must|have|need ~2 pass|succeed|green|clean,
  fix|resolve&@first ~2 issue|error|failure|finding|problem
ask-to-exceed: >
  ask|confirm|check|approval|permission ~6 before ~6 outside|beyond|scope|unrelated, ( escalate|defer to
default-input: ask ~3 for ~3 missing, default|defaults to ~5 current|latest|newest|most
idempotent: >
  idempotency key|token|header, idempotent, dedupe|deduplication|dedup key|token|id
looks-for: >
  search|scan|query|check|look|list|confirm|verify|inspect|read|consult ~6 for|whether|if ~9 before|first|ahead|prior,
  search|scan|query|check|look&@first ~12 skip
observe-effect: >
  verify|confirm|check|prove|ensure ~9 live|effect|serving|propagated|active, smoke test, health check,
  query|curl|request|probe|hit ~3 live|production|endpoint,
  not ~1 prove|mean|show ~6 live|effect|changed|applied|work
recheck-scope: >
  compare ~5 with|to|against ~1 @pin-word
fence: >
  terminate|kill|stop|cancel ~2 @former ~2 @worker|one,
  own|separate|different|new|unique output? path|file|directory|folder|branch|worktree, fencing,
  accept|use|take only ~5 replacement|current|newest|latest, revoke ~4 write|access|lease
recheck-approval: >
  check|confirm|verify|ensure|make ~5 @approval-word ~2 still, reconfirm|recheck|revalidate|reread ~3 @approval-word
by-identity: >
  compare|deduplicate|dedupe|match|key ~4 transaction|request|order|event|message|unique|idempotency @identity-word
guarded-restore: >
  revert|undo|restore|roll only ~1 your|our, force with lease, compare and swap|set, if match
keep-tally: >
  write|save|record|persist|store|keep|log ~3 @tally-word ~2 to|in ~3 @path|file|disk|ticket|state|checkpoint|log,
  @tally-word ~4 across|survive ~1 @restart-word|session, @prohibition reset ~3 @tally-word,
  keep|store|save|record|persist|write ~5 @tally-word ~~12 @restart-word|relaunched|restarted|resumed,
  store|save|record ~2 cutoff
read-back: >
  read|download|fetch|pull ~4 back, download|fetch ~3 again,
  compare|verify|check|confirm ~6 checksum|sha|sha256|hash|size|etag|md5|digest,
  confirm|verify|check ~5 arrive|land|receipt|received, open|list|inspect ~6 and confirm|verify|compare|check
