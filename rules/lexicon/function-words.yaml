# The words that hold a sentence together. reading/rules/ refers to these classes by name.

if: >
  if, when, whenever, in case, in the event, any time, anytime, as soon as, provided that, as long as, so long as,
  elif, else if, even if|when, even though|where, what if, only if|when|once, only after !@gerund,
  solely if|when|where, on condition that, assuming, supposing, in cases where, the moment, each|every time
unless: unless, except if|when|where
until: until, till
# These open a condition only at the start of a clause.
opening-if: >
  should !@not|be, on !the|each|every, on the @number|first|last, upon, where, wherever, once !more|again, while,
  after, with no, without, in ~3 without, for ~3 without, given, lacking, absent, except !if|when|where|for, catch (,
  following, during, for lack|want of, in the absence of, in the event
# These open a condition in the middle of a clause, before the right kind of words.
weak-if: >
  where @present, where the|no ~3 @present|@be|@not|support, wherever, on failure|error|timeout|conflict,
  on|upon @article? @trouble-adjective, on|in ~2 that|which|where ~1 @not|lack|no,
  on|in machine|host|system|environment|platform|runtime|harness without|lacking,
  once @article|@number|it|they|you|half, should @article|it|they|you, where ~4 @not|no|@present,
  after|on|upon|following @article? @word? failure|timeout|crash|restart|interruption|compaction|reset|error,
  provided !by|in|@preposition|@mark|$ ~3 @present, only on|with @article? @passed, while ~4 !still,
  where none|nothing, for lack|want of, in the absence of
else: >
  otherwise, or else, failing that, if not @comma|@break|$, if no|none|neither @comma|@break, @or-else,
  else&@first !if
aside: >
  — ~14 — @comma|which|is|are|and|but|then|that
conjunction: and, or, but, then, nor, so, @and-then
opener: "and, or, then, but, @comma, (, also, first, now, next, finally, always, must, should, to, please, immediately"
after: after, once

not: not, never, no longer, unable to, neither, nor
no: no, none, nothing, zero, without, nobody
nobody: no, none, nobody, neither
prohibition: >
  do not, never, avoid, must not, under no circumstances, refrain from, no need to, not&@first&@capitals @imperative,
  you never, you do not
excluding: >
  without, instead of, rather than, not, never, no need to, not to, avoid, without ever|first, instead of be, not be,
  not @adverb, never be, nor, no longer
denial: >
  no|zero|0|without, no|zero|0|without new|further|more|critical|blocking|remaining|open|other|such, not, never, not be,
  not yet, not @adverb, nothing|none|neither @be?, no @word @be?, no @word @word @be, none of ~2 @be?, no longer @be?,
  not @article, free of, no @word or
modal: must, should, shall, may, can, will, ought to, have to, need to, be meant|supposed|expected to
permission: may, can
be: be, get, seem, look, appear, remain, stay, become, go, turn out, come back, end up, prove, "'s
article: a, an, the, any, each, every, this, that, these, those, its, their, your, our, some, another, "'s
preposition: of, in, on, at, for, from, with, by, about, into, over, under, during, within, across, per, via, after, before, than
pronoun: it, they, them, this, that, these, those, one, either, both, any, all, anything, something, everything, none, you, we, there
number: >
  @digits, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty,
  fifty, sixty, ninety, hundred, dozen, n, few, couple, several
ordinal: second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, twelfth, fifteenth, twentieth, @nth
lead-word: >
  then, first, next, now, also, just, always, please, finally, again, instead, simply, still, only, either,
  otherwise, @adverb !@comma, @adverb @comma, you @modal? !@not, so, and, but, ✅, ❌, go ahead and, make sure to,
  be sure to, try to, remember to, afterwards, afterward, later, meanwhile, right away, straight away,
  as a rule @comma?, by policy|default @comma?, in general @comma?, past|after that @comma?, at that point @comma?,
  from then on @comma?
before-verb: >
  to, and, or, then, @modal, be, get, not, never, by, before, after, without, @adverb, you, it, just, also, instead, of, than,
  @comma, @break, (, first, still
addressee: >
  you, we, i, it, agent, skill, run, session, procedure, claude, assistant, step, report, summary, verdict, answer,
  output, note, work, task, result, this, that, they, review, phase
clause-subject: "@article, it, you, they, there, we, @role, @capitals"
actor-must: "@clause-subject ~4 @modal"
# A verb that is used as a noun: "Build breaks", "Test results".
noun-use: >
  @verb is|are|was|were|has|had|does|did|can|could|will|must|should|may|fails|failed|breaks|crashes|timed|returns|exits|comes|passes|missing|unavailable,
  @verb times out,
  build|test|check|review|spawn|launch|search|list|file|output|request|call|lint|scan|run|report|result|log|plan|page|query|input|message|document|export|upload|install|post|deploy failure|error|call|result|limit|not|clipped|truncated|cut|too|rejected|refused|denied|stops|empty|still|already,
  @verb !@pronoun|@article|what|which|who|where|how|why|there @word is|are|was|were|has|fails|stops,
  @verb&@joined !out|up|check|user|to|it|for, output|input @word @comma|$,
  work|change|edit|request|report|file|test|result|answer|review|run that|which|whose @third-person|be|can|would
listed-noun: >
  build|test|lint|check|review|format|file|list|output|plan|design|type|name|comment|issue|search|scan|release|document @comma|or
elliptical: >
  need, found, got, hit, ran, lost, pick, resume, run, start, come, have, read, see, time, fail, return, do, lose,
  get, be, move, change, fix, edit, try

# Words that cannot be the name of a role, a tool or an input.
function: >
  @article, @preposition, @pronoun, @conjunction, @mark, @digits, to, as, be, have, do, not, no, never, if, when,
  unless, until, must, should, may, can, could, will, would, shall, still, yet, already, just, only, also, again,
  too, very, out, up, down, off, back, which, whose, who, what, where, how, why, whether, more, most, other, same,
  own, such, here, even, ever, somehow, nothing, yourself, so, while, once, whenever, because, since, through,
  without
stand-in-noun: >
  call, request, command, step, attempt, try, operation, result, output, response, reply, run, exit, code, status, case, reason,
  thing, action, process, return, answer, outcome, invocation, execution, way, time, point, stage, phase
nameless: >
  @function, @stand-in-noun, @adverb, @fresh, @number, @launch-verb, use, background, parallel, separate, single,
  dedicated, agent, subagent, sub, worker, task, tool, file, server, mcp, cli, api, read, load, create, open, send,
  write, hand, via, using, general, purpose, type, first, @be, not, fail, error, missing, run, check, execute, call,
  invoke, exist, make, get
# What may stand where a subject has been left out.
placeholder: >
  @function, @stand-in-noun, @adverb, @number, @be, @not, @duration, keep, come, minute, second, hour, first, last,
  return, report, show, find, give, occur, happen, produce, print, throw, hit, encounter, raise, persist, sure, long,
  half, radio, min, past, further, gateway, network, http, far, side, back, got, wait, get, hear, receive,
  invocation, startup, absence, lack, whole
hedge: >
  sometimes, often, occasionally, usually, frequently, rarely, common, commonly, might, tend, happen, typically,
  can ~1 be|fail|hang|get|happen|take|crash|time, aware
english: >
  @function, @verb, @work-product
in-that-case: in which|that case, at which|that point, @semicolon then, @semicolon if so, in that event
after-object: >
  @preposition, to, because, since, so, and, but, (, that, which
joined-verb: fan out, spin up, double check, cross check
relative: that, which, who, whose
even-if: even if|when|though|where
wh: what, which, whether, why, how, where, who, when, if, only, until, once, after
lacking: without, lacking, absent, for, in, during
takes-object: >
  @word&@first the|a|an|each|every|your|it|them|its|those|these|@code-start
not-a-verb: >
  @function, @adverb, @participle, @gerund, @third-person, @joined, @code, once, while, until, against, without,
  between, through, given, inside, outside, upon, among, like, plus, except, because, since, although, though,
  whereas, whenever, half, beyond, past, above, below, toward, towards, around, otherwise, else, now, however,
  absent
rejecting: instead of, rather than
obligation: should, must, shall, ought to, need to, have to, will, be meant|supposed|expected to
listed-noun-word: >
  build, test, lint, check, review, format, file, list, output, log, report, plan, design, type, name, comment,
  issue, search, scan, release, document, state, record, call, label, count, mark, change, update, run, request
indirect-question: >
  check|see|determine|verify|test|confirm|detect|decide|as|assess|about|of|identify if|when|where,
  ask|tell|say|explain|note|show|state|report ~2 where
describes: it|this|they|these|that|there|we|i !@trouble-adjective
filler: >
  the, a, an, any, your, do, not, never, always, must, should, shall, ever, you, also, under, circumstances, no,
  @mark
list-goes-on: or, @comma
telling: tell, say, explain, describe, report, list, let ~2 know
what: what, which, why, how
