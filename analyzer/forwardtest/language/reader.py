"""Read one passage by itself. scope.py then reads it among its neighbours."""

from dataclasses import replace

from forwardtest.documents.model import Kind, Passage
from forwardtest.language.actions import Clause, in_order, read_clauses
from forwardtest.language.clauses import Piece, cut
from forwardtest.language.conditions import ADVERSE_STATE, UNKNOWN_STATE, TaggedPassage, read_conditions
from forwardtest.language.grammar import Form, Statement, parse_shape
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.model import Action, Condition, Directive, Force, Mention, Reading
from forwardtest.language.words import edge_as_conditional, split_words

# Past these, a passage is data and not a sentence.
LONGEST_SENTENCE = 300  # words
_MOST_PIECES = 60
_LONGEST_LABEL, _LONGEST_EMBEDDING = 16, 40  # words


def read_passage(passage: Passage, lexicon: Lexicon) -> Reading:
    words = split_words(passage.text[: 20 * LONGEST_SENTENCE], passage.kind is Kind.CODE)
    if passage.kind is Kind.CODE:
        words = edge_as_conditional(words)
    if not words or len(words) > LONGEST_SENTENCE:
        return Reading(passage, is_unread=bool(words))
    tagged = TaggedPassage(passage, lexicon.tag(words), lexicon)
    pieces = cut(tagged.chart)
    clauses = read_clauses(tagged, pieces)
    statements = parse_shape(" ".join(piece.kind for piece in pieces)) if len(pieces) <= _MOST_PIECES else None
    reading = Reading(passage, is_unread=statements is None and bool(pieces))
    reading.classes = frozenset(name[1:] for name in tagged.chart.present if name.startswith("@"))
    reading.names = tagged.names(0, len(words))
    reading.mentions = _mentions(tagged, pieces, clauses)
    conditional = [s for s in statements or () if any(guard.form is not Form.LABEL for guard in s.guards)]
    for statement in statements or ():
        inner = [other for other in conditional if other is not statement and set(other.body) <= set(statement.body)]
        # "Until" says how long an action goes on, not whether it happens.
        guarded = [clauses[n] for other in inner if other.guards[0].form is not Form.UNTIL for n in other.body]
        reading.directives.append(_directive(tagged, statement, pieces, clauses, guarded))
    is_marked = any(d.form is Form.LEADING or (d.form is Form.LABEL and names_fault(d)) for d in reading.directives)
    if passage.kind is Kind.SENTENCE and not is_marked:
        reading.directives += _embedded(tagged, clauses)
    return reading


def names_fault(directive: Directive) -> bool:
    return any(condition.state == ADVERSE_STATE for condition in directive.conditions)


def _mentions(tagged: TaggedPassage, pieces: list[Piece], clauses: dict[int, Clause]) -> list[Mention]:
    mentions = []
    starts = [n for n, word in enumerate(tagged.chart.words) if word.opens_code and not tagged.chart.has(n, "@ordinary-command")]
    commands = tuple(name for n in starts for name in tagged.names(n, n + 1))
    for number, piece in enumerate(pieces):
        clause = clauses.get(number)
        if clause and clause.is_foreign:
            continue
        for group in ("operations", "safeguards", "remarks"):
            for match in tagged.find(group, piece.start, piece.end):
                if tagged.chart.words[match.start].in_quotes and tagged.passage.kind is Kind.SENTENCE:
                    continue
                text, names = tagged.text(match.start, match.end), tagged.names(match.start, match.end)
                is_negated = bool(clause and clause.negates(match.start))
                proper = [n for n in range(max(1, match.start - 2), piece.end) if tagged.chart.has(n, "@capitalized")]
                if match.name == "@launch":
                    proper = [n for n in range(match.start, piece.end) if tagged.chart.has(n, "@agentive")][:1]
                    articles = [n for n in range(match.start, match.end) if tagged.chart.has(n, "@article")]
                    names = tagged.names(max([match.end - 4, match.start + 1, *articles]), match.end)
                context = commands + tuple(name for n in proper for name in tagged.names(n, n + 1))
                is_ordered = _is_ordered(tagged, match.start, clause)
                mentions.append(Mention(match.name[1:], tagged.passage, text, names, is_negated, is_ordered, context))
    return mentions


def _is_ordered(tagged: TaggedPassage, position: int, clause: Clause | None) -> bool:
    chart = tagged.chart
    if chart.words[position].in_code or not (chart.has(position, "@verb") or chart.has(position, "@takes-object")):
        return clause is not None or chart.has(position, "@argument-variable")
    return clause is not None and (clause.orders(position) or chart.has(position, "@noun-operation"))


def _directive(tagged: TaggedPassage, statement: Statement, pieces: list[Piece], clauses: dict[int, Clause], guarded: list[Clause]) -> Directive:
    body = [clauses[number] for number in statement.body]
    directive = Directive(tagged.passage, [], in_order(body, guarded), is_alternative=statement.is_alternative, is_open=not body)
    directive.is_foreign = bool(body) and body[0].is_foreign
    if body and all(guard.form is Form.LABEL for guard in statement.guards):
        directive.opposites = _if_it_does_not_hold(tagged, body[-1].piece)
    forbids = bool(body) and body[-1].force is Force.MUST_NOT
    for guard in statement.guards:
        piece = pieces[guard.piece]
        if guard.form is Form.LABEL and not _may_be_condition(clauses[guard.piece]):
            continue
        holds, fails = read_conditions(tagged, piece.start, piece.end, guard.form)
        if guard.form in (Form.UNLESS, Form.UNTIL):
            # "Stop after three rounds" and "repeat until three rounds have run" set the same bound.
            holds, fails = fails + [condition for condition in holds if condition.state in ("exhausted", "timed")], holds
        is_after = bool(body) and body[0].piece.start < piece.start
        directive.conditions += [_with_subject_of(tagged, body, c) if is_after else c for c in holds]
        directive.opposites += [_with_subject_of(tagged, body, c) if is_after else c for c in fails]
        if directive.form is Form.NONE or directive.form is Form.LABEL:
            directive.form = guard.form
    if any(tagged.chart.has(pieces[guard.piece - 1].start, "@even-if") for guard in statement.guards if guard.piece):
        directive.actions += [replace(action, kind="insist") for action in directive.actions[:1] if not forbids]
    if not directive.actions and body and directive.form is not Form.NONE and not forbids:
        directive.actions = _outcome(tagged, body, directive.form)
        directive.is_open = not directive.actions
    return directive


def _if_it_does_not_hold(tagged: TaggedPassage, piece: Piece) -> list[Condition]:
    """What "otherwise", "if not" or a shell's `||` would mean after a clause with no condition."""
    if not {"@or-else", "@presence-test", "@assurance"} & tagged.chart.present:
        return []
    holds, fails = read_conditions(tagged, piece.start, piece.end, Form.OTHERWISE)
    if tagged.chart.any_in(piece.start, piece.end, "@presence-test"):
        return [replace(condition, state="absent", is_bare=False) for condition in (holds or fails)[-1:]]
    if "@or-else" in tagged.chart.present:
        return [replace(condition, state="failed", is_bare=True) for condition in (holds or fails)[-1:]]
    return fails


def _with_subject_of(tagged: TaggedPassage, body: list[Clause], condition: Condition) -> Condition:
    """In "cancel the scout if it hangs", the main clause holds the subject."""
    if not condition.is_bare and {"it", "them", "one"}.isdisjoint(condition.text.split()):
        return condition
    start, end = body[0].head + 1, body[0].piece.end
    subjects = {subject.name[1:] for subject in tagged.find("subjects", start, end)} & {"worker", "tool", "delegation", "own-writing", "shipment-kind"}
    names = tagged.names(start, min(end, start + 4))
    return replace(condition, subjects=condition.subjects | subjects, names=condition.names | set(names))


def _may_be_condition(label: Clause) -> bool:
    """ "Build breaks: fix it" has a condition, and "Run the tests: `pytest`" has none."""
    chart, size = label.tagged.chart, label.piece.end - label.head
    asks = chart.has(label.piece.end, "@implies") or label.tagged.passage.kind is Kind.ROW
    asks |= chart.any_in(label.head + 1, min(label.piece.end, label.head + 4), "@trouble") and not chart.has(label.head + 1, "@article")
    return size <= _LONGEST_LABEL and (asks or not label.is_order or size == 1 or chart.has(label.head, "@elliptical"))


def _outcome(tagged: TaggedPassage, body: list[Clause], form: Form) -> list[Action]:
    """ "Tests fail → NO-GO" has no verb, and still says what happens."""
    last = body[-1].piece
    if form in (Form.UNLESS, Form.UNTIL):  # "It stays a draft until the tests pass"
        return [Action("hold", Force.MUST, None, tagged.passage, tagged.text(last.start, last.end))]
    if not tagged.chart.any_in(body[0].piece.start, last.end, "@outcome"):
        return []
    return [Action("other", Force.MUST, None, tagged.passage, tagged.text(last.start, last.end), is_modal=True)]


def _embedded(tagged: TaggedPassage, clauses: dict[int, Clause]) -> list[Directive]:
    """Conditions inside a noun phrase: "A missing tool ends the run", "Treat a partial log as no evidence"."""
    chart = tagged.chart
    actions = [action for action in in_order(list(clauses.values())) if action.kind != "other"]
    if not actions or len(chart.words) > _LONGEST_EMBEDDING or any(clause.is_foreign for clause in clauses.values()):
        return []
    phrases = []
    for clause in clauses.values():
        start, end = clause.piece.start, clause.piece.end
        if chart.any_in(start, end, "@hedge") or clause.force is Force.MUST_NOT and clause.is_order:
            continue
        if not clause.is_order and start == 0 and chart.has(0, "@describes"):
            return []
        if not clause.is_order and start == 0:
            predicates = [verb.start for verb in clause.verbs if verb.start > start + 1 and not chart.has(verb.start - 1, "@relative")]
            phrases.append((start, min([*predicates[-1:], end, _LONGEST_LABEL])))
            if clause.modal is None:
                continue
        for phrase in chart.find(frozenset({"@troubled-thing"}), start + 1, end):
            if not clause.negates(phrase.start) and not chart.words[phrase.start].in_quotes:
                phrases.append((phrase.start, min(end, chart.end_of(phrase.start, "@troubled-thing") + 2)))
    phrases = [(start, next((n for n in range(start, end) if chart.words[n].in_quotes), end)) for start, end in phrases]
    found = (condition for phrase in phrases for condition in read_conditions(tagged, *phrase, Form.EMBEDDED)[0])
    conditions = [condition for condition in found if condition.state != UNKNOWN_STATE]
    return [Directive(tagged.passage, conditions, actions, Form.EMBEDDED)] if conditions else []
