# What a subject can be in. The good states come first; rules/opposites.yaml turns them into faults.

present: >
  available, installed, present, exist, found, configured, enabled, supported, support, provided, given, supplied,
  specified, passed in, connected, reachable, accessible, authenticated, logged|signed in, on @article? path, set up,
  set $|@comma|@break, there $|@comma|@break, possible, offer, have access, provide, named, attached, located,
  detected, allow, defined, loaded, registered, expose, readable, usable, works, active, in place, listed,
  work&@third-person, recognize, recognise, have ~1 way, know, respond&@third-person, to|at|on hand
passed: >
  pass !in, green, succeed, successful, success, clean, exit|return ~2 0|zero, approve, approved, valid, satisfied,
  met, ok, clear, confirmed, verified, accept, compile, ✅, positive, hold, validate&@third-person, happy, sign off,
  exit 0
finished: done, finished, complete, completed, ready, converge
permitted: >
  authorized, authorised, permitted, in scope, within ~2 scope|remit|mandate, explicitly ask|request|approve,
  stay|remain ~1 within|inside, role|permission|remit|brief cover
whole: fit, in full, end of, entire, whole, complete

absent: >
  missing, absent, unavailable, nonexistent, uninstalled, unconfigured, unsupported, disabled, unset, omitted, lack,
  gone, @not ~3 @present, no longer ~1 @present,
  no !longer|need|more|issue|error|problem|finding|failure|change|match|conflict|progress|answer|reply|response|one,
  none, nothing !to, without !@gerund,
  @not ~1 have|include|contain|get|receive|give|say|specify|name|find|locate|supply, enoent, 404,
  ! -f|-d|-e|-s|-x|command|which, forget, left out, nowhere, @not ~2 path, deleted, removed,
  @not ~1 passed|recognize, no way, @not ~1 mention|state|offer|hook, forgot, single agent, switched|turned off,
  @not ~1 appear|show|in ~3 list, unspecified, unfilled, left no, not there, absence of, lack of,
  @not ~2 generate|produce|create|upload|write&@participle, @not ~1 set up
empty: empty, blank, nothing in, zero byte|length, have nothing, no content|row
invalid: >
  invalid, malformed, unparseable, unparsable, unreadable, corrupt, corrupted, garbled, bad, unusable, garbage,
  gibberish, nonsense, junk, unrecognized, unrecognised,
  @not ~3 valid|parse|parseable|readable|usable|open|load|resolve|determine|identify|infer|recognize|validate|conform,
  not be read, fail to open|load|parse|resolve, wrong format|shape|type|schema|kind,
  @not ~1 match|follow|fit ~2 schema|format|contract|pattern|shape, off topic, not approved, unapproved, not be a|an,
  damaged, mangled, non json, @not ~1 json|yaml|csv|xml, illegible, unknown ~2 name|id|value|option|argument|flag
vague: ambiguous, unclear, vague, underspecified, too broad|vague, not clear|obvious, insufficient, not enough
unreachable: >
  unreachable, offline, be down, outage, inaccessible, disconnected, expired, expire, unauthenticated, unauthorized,
  logged|signed out, 401, 403, 502, 503,
  @not ~3 reach|connect|access|authenticate|running|respond|answer|work|start|contact|talk, @not ~2 log|sign in,
  connection refused|error|failure, rate limit, reject ~2 credential|token|login|key,
  auth|authentication|login error|failure|fail|required, revoked, lapsed, ask|prompt ~3 login|log|sign,
  down $|@comma|@break, @not ~1 be? run|executed
failed: >
  failure, error, errored, crash, break, broke, broken, red, non zero, nonzero, trip, ❌, unsuccessful, exception,
  die, abort&@participle, blow up, fall over, go wrong, bomb, choke, @not ~3 @passed|work, exit ~2 1, throw, regress,
  regression, reject, unmet, complain, bail, give up, panic, traceback, -ne 0,
  below|under ~2 threshold|target|bar|minimum|@digits, fall short, flunk, go red, @not ~1 validate|compile|build,
  fruitless, on fail, say no, disagree, breakage, incompatible, fail !to, fail to !find|locate|see|read, abnormally,
  complaint, defective
faulted: >
  find|report|reveal|show|flag|raise|expose|surface|detect|return|identify|list|turn|catch|have|spot|uncover|print|emit ~4 issue|problem|finding|violation|gap|defect|bug|warning|concern|mismatch|discrepancy|blocker|mistake|inconsistency|difference,
  issue|problem|finding|violation|gap|defect|bug|warning|mismatch|discrepancy ~2 found|remain|exist|detected|reported|appear|arise|surface|flagged|persist,
  need|request|require change|fix|revision|work|rework, change requested, no go, violation, mismatch,
  @not ~1 match|balance|reconcile|agree|add, flag, object, unhappy, complain, error ~3 raise|report|find|flag,
  @not ~1 happy|satisfied, needs&@capitals,
  clash|error|warning|conflict|discrepancy ~2 reported|found|flagged|remain, find|report ~2 clash|error|conflict,
  flagged by, concerns|gaps|inadequate&@capitals
unlaunchable: >
  @not ~4 @launch-verb|come|boot, fail|refuse|decline to ~1 @launch-verb|come|boot,
  @launch-verb|creation|delegation|startup ~5 fail|failure|rejected|refused|denied|error|blocked|impossible|disallowed,
  no ~4 can ~2 @launch-verb, deny|refuse|reject|block|forbid|disallow|prevent ~4 @launch-verb,
  failed|refused|rejected|denied @launch-verb, no ~4 can|could|will ~2 @launch-verb, spawnerror, launcherror,
  @not ~2 get ~3 going|started|running, failure|unable|inability to ~1 @launch-verb|bring, @not ~3 bring ~1 up,
  absent|without ~1 support, unknown agent type
saturated: >
  limit|cap|quota|capacity|ceiling|maximum ~3 reach|hit|exceed|exhaust|full,
  reach|hit|exceed|at ~4 limit|cap|quota|capacity|ceiling, no ~2 slot|capacity|room, too many, all ~2 busy|taken|use,
  quota|budget|allowance ~2 spent|used
silent: >
  silent, silence, quiet, unresponsive, hang, stall, overdue, time out, timeout, go dark|idle|missing|awol, idle,
  vanish, disappear, unanswered, @not ~2 come|get|check|call|write back|in,
  stop respond|reply|report|send|talk|produce,
  no ~2 response|reply|answer|word|message|signal|notification|heartbeat|news|result|output|report|sign|update|activity|progress,
  nothing ~3 arrive|back|from|heard|come, take|run too long, take|run longer|more|over|past,
  still running|pending|waiting|outstanding|working|going, straggler,
  without ~1 response|reply|answer|word|message|result|report, @period ~2 pass|elapse|expire|go,
  @not ~3 respond|reply|answer|hear|arrive|report|land, @not ~2 show|turn up,
  never ~1 finish|complete|return|deliver|come, @not ~2 finish|complete|return|deliver|done ~2 within|after|by|in,
  no ~2 notice|peep|sound, without ~1 peep|sound|notice|sign, wedged, mute, awol, radio silence, drop off,
  stuck ~2 for|after, timed&@joined out, timeouterror, send nothing,
  missed ~2 signal|message|deadline|notification|heartbeat, @period ~4 pass|elapse|expire, be frozen, freezes,
  be|get lost, lost ~1 message|notification|signal|result|reply, seem|appear|look ~1 stuck|frozen|dead|hung|idle,
  frozen $|@break|@comma, slow to, fail to arrive|report|respond|answer|reply|come,
  never ~1 @third-person $|@comma|@break, unheard, no event, exceed|miss|past|overrun ~3 @period
blocked: >
  blocked, stuck, need context|help|info|information, @not ~2 finish|complete|proceed|do|continue, run out of,
  refuse, give up
incomplete: >
  incomplete, partial, unfinished, half finished|done|written|complete, fewer, short, cut short, thin, skip, omit,
  leave out, miss, only part|some|half, wrong, incorrect, @not ~1 cover|contain|include|produce|write, nothing,
  partway, midway, halfway, placeholder, stub, shortfall, only ~3 part|some|half, hole, refusal, stack trace,
  return|come|deliver|produce|finish|reply|answer ~6 no|without, leave ~1 out, be missing @word, lack, cover ~1 only,
  defective
seen: >
  see, saw, seen, read, open, view, glimpse, peek, leak, expose, exposure, contaminate, contamination, taint,
  tainted, turn|show up, come|stumble|run across|upon|into, learn, encounter, access, look at, shown, reveal, appear,
  visible, aware, overhear, know, told, receive, surface, slip, land, include, contain, spoil, unblinded, reach,
  print, quote, stumble on|upon|into|across, catch ~1 glimpse|sight, look in|into|through, sight of, paste,
  slip into, show, a look at, inadvertent
compromised: >
  contaminate, contamination, tainted, peek, unblinded, unblinding, no longer blind|independent,
  blind|blinding|blindness|independence|isolation ~3 break|broken|compromised|lost|breach|violated,
  break|broken|breach|compromised|lost ~2 blind|blinding|blindness|independence, leak, spoiler, influenced, primed,
  exposure !to|of
truncated: >
  truncated, truncation, truncates, clipped, clip, cut off|short, cut ~2 off, cutoff, chopped, elided, capped,
  paginated, paged, too large|big|long|huge|many|much, oversized, very large|long|big, huge, enormous, massive,
  overflow, exceed|over|beyond|past|hit|reach|bigger|larger|longer ~4 limit|window|context|cap|budget|size|maximum,
  @not ~1 fit, next token|page|cursor|link, more page|result, has more, hasnextpage, nextpagetoken,
  stop|end|break short|early|abruptly|mid|partway|midway, only partly|partially|part,
  @not ~2 read ~2 whole|full|all|entirely|once,
  more|over|exceed than? @digits ~1 line|page|token|kb|mb|row|result|file|character|k,
  > @digits ~1 line|page|token|kb|mb|row|result|file|k, omitted, showing ~2 first, more ~2 than ~2 fit|can, partial,
  part of, run past|over, abridged, abbreviated, shortened, trimmed, only the tail|head|last|first|start|end,
  only ~2 first page, cut ~1 short, elide, break off, end before|early, only|just the top|start|beginning|first|head,
  more than ~3 take|read|hold|handle|fit, there be more, has next, cap&@participle,
  too lengthy|bulky|vast|heavy|numerous, only in part, showing @digits of, @digits more $|@break, stop before,
  too long, left out of
large: big, long, partial, incomplete, large !file, large file !handling
unfinished: >
  @not ~2 @finished, unfinished, pending, still running|processing|queued, in progress
exhausted: >
  still ~6 after ~2 @number|@ordinal|@period, after ~2 @number|@ordinal ~2 @try-unit, @number ~2 @try-unit in a row,
  @number ~1 @try-unit ~2 fail|without|later|pass|exhausted|used|spent,
  @number consecutive|straight|successive|failed|unsuccessful, at|on|by the @ordinal ~1 @try-unit|$|@comma,
  @ordinal ~1 @try-unit, fail|failure ~1 again|twice, fail ~2 @number time, keep fail|come|recur|happen|break,
  persist, repeatedly, no progress|improvement|change, @not ~1 converge|improve|progress|change|shrink|move|budge,
  stop improve|shrink|change|move|make|fall|drop, plateau,
  same ~2 error|failure|issue|finding|result|problem ~3 twice|again|repeat|recur|@number, exhausted,
  max|maximum|limit|cap|budget ~3 reach|hit|exceed|spent|gone|use, reach|hit|exceed ~2 max|maximum|cap,
  run out of ~1 @try-unit, @period ~2 go|pass|elapse|up, @period or more|longer, more|longer than @period,
  more than @number ~1 @try-unit, go ~1 in circles, @try-unit >|>=|==|≥ @digits|max, still fail|failing|red|broken,
  @ordinal failed|unsuccessful|failing, out of @try-unit, use|spend|make|run|try|do ~3 @number ~1 @try-unit,
  @number ~1 @try-unit ~2 @not, no lower|better|fewer|closer|smaller, undo ~3 own|earlier, oscillate,
  diminishing return, @number strike, stall, same ~2 @number ~1 @try-unit, @number ~1 @try-unit ~2 go|pass,
  @period ~2 expire|run|hit, after @number ~2 call|request, used up, after the @ordinal, @try-unit = @digits,
  after @try-unit @number, within @number @try-unit, after|past|over @period
beyond: >
  reach|go|extend past, off limits, scope creep|expansion|change, expand|widen|broaden|extend|grow|increase ~2 scope,
  @not ~2 assign|authorize|authorise|allow|permit|grant|own|yours|cover|entitled|cleared, unauthorized, unauthorised,
  unassigned, another|other|different team|owner|department|group, someone|somebody else, belong to, owned by,
  @not ~1 in|within|part ~3 scope|plan|brief|assignment|remit|ticket|task,
  need|require|mean|involve|take ~3 touch|edit|change|modify|alter|delete ~3 shared|other|another|production|protected|unrelated|public|upstream|extra|additional,
  need|require ~3 approval|permission|authorization|access|privilege|right|sudo|admin|root|sign,
  conflict|contradict ~4 plan|decision|requirement|constraint|policy,
  architectural|destructive|irreversible|breaking change|decision|action|operation,
  more than ~3 ask|approve|authorize|grant|agree, more access|permission|right|privilege|authority,
  extra|additional|elevated|higher ~1 access|permission|right|privilege,
  edit|change|touch|modify|write|alter ~3 another|other|different ~1 folder|directory|repo|repository|project|package|service|system|module,
  call for more than, outside @path,
  change|edit|touch|modify|write|work|fix|go|reach|stray|live|extend|spill|alter|correct|delete|act ~5 outside|beyond,
  without ~1 touch|change|edit|modify|alter|delete, overstep, outgrow, anywhere else, fall outside,
  another|other ~1 's ~1 file|folder|code|timetable|system|repo|data, not cleared, @not ~1 empower|stretch|extend,
  can only ~3 by alter|change|edit|modify|touch,
  force|entail|require|mean|need ~1 change|alter|edit ~3 production|other|another|shared,
  outside|beyond|past|exceed ~4 scope|remit|mandate|assignment|brief|authority|permission|allowlist|ticket|charter|lane|purview|grant|area|sandbox,
  out of ~1 scope|bounds|remit|lane, grow past|beyond, deviation ~6 be necessary|needed|required,
  can only be ~3 in|by ~1 production|another|other, not yours
denied: >
  permission|access ~2 denied|error|refused|missing|issue|problem|restriction,
  deny|refuse|lack|insufficient|missing|no|without ~2 permission|privilege|right|authority|authorization, eacces,
  @not ~1 have ~2 permission|privilege|right|authority|access, sandbox ~2 block|deny|denial|prevent,
  be ~1 locked|protected|forbidden, guardrail, deny ~1 action|operation|request|write,
  block ~3 protection|policy|permission|rule, locked out, hook|policy|rule ~1 block, block ~4 hook, is|are read only,
  be restricted, reject|refuse|block ~3 protection|policy
uncertain: >
  @not ~1 sure|certain|tell|know|clear|confirm|confirmed|obvious, unsure, uncertain, unknown, unclear, ambiguous,
  unconfirmed, unacknowledged, inconclusive, indeterminate, in doubt,
  no ~2 confirmation|acknowledgement|acknowledgment|receipt|result|id,
  connection ~2 drop|reset|lost|die|cut|close|break, drop|lose|lost ~2 connection|response,
  network error|failure|blip|drop, 5xx, 500, 502, 504, did it, without ~1 confirm|confirmation,
  mid request|call|flight|send, may|might ~2 have ~2 @participle|gone|sent|paid|been|left, ambiguously,
  without a? clear, possibly|maybe ~1 @participle|sent|paid, no ~1 key|number|reference|link|url, may|might exist
existing: >
  already ~2 exist|there|present|open|create|post|send|file|publish|done|complete|have|run|start|make|submit|pay|issue|book,
  duplicate, left over|behind, leftover, from ~2 @earlier-word run|session|attempt|invocation,
  already ~2 place|cover|record|go, exists, exist&@third-person, already ~1 @participle, existing
interrupted: >
  interrupt, interruption, compact&@participle, compaction, restart, resume, resumption, reinvoke, reenter, reentry,
  rerun&@gerund, pick&@gerund up, come back to, returning to, invoke|run|start|call|launch ~1 again,
  die|crash|stop|end|kill|cut|abort|drop|fail|break|disconnect ~2 partway|midway|halfway|mid|early|part,
  half finished|done|written|complete|completed|built, @earlier-word run|session|attempt|invocation,
  new|fresh session|context|conversation, lose|lost|reset|clear ~2 context|place|memory,
  context ~2 lost|reset|clear|full|wiped|summarized|run, on startup, session ~2 die|crash|end|drop|kill|close,
  cold start, left off, reboot, power cut|loss|failure, cut off, crash, recover&@gerund from, last time, leftover,
  left over, aborted, kill&@participle, lose ~1 track, wake up,
  second|later|repeat|subsequent invocation|run|session, rerun after, every|each start|startup,
  on restart|startup|resume|reentry, on resume, @earlier-word ~1 abandon|stop|left, at kickoff|startup|start,
  restarted, already present, rerun&@first @break
undeliverable: >
  undeliverable, undelivered, bounce, @not ~3 deliver|reach|send|resume|message|contact|receive|arrive,
  no longer ~1 exist|available|running|alive|there|around|respond|accept,
  session|thread|context ~2 close|end|expire|gone, already ~1 exit|end|terminate|close|gone|shut, be gone,
  have exit|end|terminate|quit, unreachable, shut down
clerical: >
  typo, slip, clerical, mechanical, misnumbered, mistyped, misspelled, misspelling, misformatted, malformed, cosmetic, transposed, off by, look|be off, wrong, incorrect, broken, mistake, error
uninstalled: >
  @not ~2 installed|configured|connected|authenticated|running|reachable|enabled, @not ~1 available, unavailable,
  command not found, @not ~2 path, unreachable, unauthenticated, @not ~2 log|sign in, @not ~3 tool list
refused: >
  refused, rejected, declined, denied, blocked, disallowed, forbidden, unknown ~1 agent|type, error
timed: >
  @number ~1 @time-unit, @duration, an|half|quarter ~3 hour
needed: >
  need, require, necessary, have to, call for, would mean|take|involve, mean|involve @gerund, demand, can only, must,
  entail, force, oblige
launched: start&@third-person, let|allow ~2 @launch-verb, can ~1 @launch-verb, can ~3 @launch-verb
counted: >
  @ordinal, three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty|dozen|twice
negated: >
  @negated-word, ! @word, deficient
no-worker: >
  unavailable, unsupported, disabled, switched|turned off,
  @not ~3 available|supported|support|offer|enabled|provide|possible|allowed|have|exist,
  no ~2 @worker|@agentive|@delegation|way, without|lack ~2 @worker|@delegation, be missing|absent, single agent
delivered: deliver&@third-person, return&@third-person, be complete, both|all ~6 there|present
already-done: >
  already ~2 exist|there|present|@participle|done, left over|behind,
  from ~2 @earlier-word run|session|attempt|invocation
improving: >
  count|number ~2 drop|fall|shrink|decrease
unaware: >
  unaware
not-in-effect: >
  not ~3 effect|live|active|applied|visible|serving|propagate|observe|reflect, still ~3 old|previous|stale|former,
  old|previous|stale ~3 still, not ~1 verify|confirm|observe|test|reach|see, unverified, unchanged, no effect,
  previous|old ~2 @comma|be|served, get|see|serve|show|return ~1 old|previous, use|run|report ~1 old|previous,
  not ~2 tell
disproved: >
  turn out, prove ~1 wrong|false|incorrect, wrong,
  not ~1 hold|match|fit|true|anticipate|expect|foresee|know|account|cover|mention|list, contradict, diverge,
  mismatch, differ, outdated, out of date, unexpected, surprise, false, invalidate, disagree, mistaken,
  than ~2 plan|expect|assume, not ~2 what
changed: >
  have|be|get ~2 changed|moved|edited|modified|updated|amended|revised|pushed|touched|altered|replaced|grown|added,
  changed|moved|edited|modified|amended|revised|pushed|altered|change|move|edit|push|add|update|revise ~6 since|after|afterwards|meanwhile|meantime|midway|mid|during|while|later,
  changes|moves|differs $, newer, new commit|version|revision, drift, not ~1 match|same, differ,
  come|came|land|arrive ~2 after|since, moved on, late|new|more commit|response|row|file|item ~1 land|arrive|come,
  push ~1 more|new commit, swapped|added|amended ~3 after|since
changed-by-other: >
  @other-party, newer, not yours|ours, not ~2 match|equal ~3 you|our|your, since you|your, in the meantime,
  intervening, concurrent, revision|edit|change|commit after yours|ours
late: >
  finish|return|arrive|report|come|reply|respond|wake|write|deliver|complete|turn|show ~4 late|later|afterwards|eventually|anyway|after,
  belated, eventually, after all, come back, wake up, resurface, report back, late result|output|reply|write,
  pipe|speak|turn up, turn up
withdrawn: >
  withdraw, withdrawn, withdrew, revoke, rescind, retract, lapse, expire, take ~3 back, change ~1 mind, cancel,
  not ~1 stand|valid|hold|current, pull, older than, removed, dismiss, stale, run out, no longer apply, timed out,
  past ~2 validity|expiry|date
distinct: >
  distinct, separate, legitimate, genuine, genuinely, really,
  different ~2 @identity-word|customer|person|people|request|order, @identity-word ~1 differ, intentional,
  deliberate, on purpose, different ~2 ids, two ~1 real, different ~1 sender|author|user|account|payer
restarted: >
  @restart-word
not-arrived: >
  not ~2 arrive|there|land|receive|match|appear|show|listed, bounce, mismatch, differ, corrupt, altered, garbled,
  smaller, different size|checksum|hash, truncated|partial|empty|short copy|file|upload|object, nothing @comma or,
  mangled, not make it, shrink, shrank, damaged
neither: >
  neither, any other ~1 @word, anything|something else, third state|value, half ~1 applied|migrated|written|done,
  drift, match none|nothing, unrecognized, third, unexpected, some other, not recognize, anywhere else
stuck-item: locked, archived, protected, not ~1 open|respond|load|parse, hold up, deny, missing
