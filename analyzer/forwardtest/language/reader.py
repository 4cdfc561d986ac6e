"""Read one passage by itself. scope.py then reads it among its neighbours."""

from dataclasses import dataclass, replace

from forwardtest.documents.model import Kind, Passage
from forwardtest.language.actions import Clause, in_order, read_clauses
from forwardtest.language.clauses import Piece, cut
from forwardtest.language.conditions import read_conditions
from forwardtest.language.embedded import read_embedded
from forwardtest.language.grammar import Form, Guard, Statement, parse_shape
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.mentions import read_mentions
from forwardtest.language.model import Action, Condition, Directive, Force, Reading
from forwardtest.language.tagged import TaggedPassage
from forwardtest.language.words import edge_as_conditional, split_words

# Past these, a passage is data and not a sentence.
_MOST_WORDS, _MOST_CHARACTERS, _MOST_PIECES = 300, 6000, 60
_LONGEST_LABEL = 16  # words
# What a pronoun in a trailing condition can take from the main clause.
_INHERITED_SUBJECTS = frozenset({"worker", "tool", "delegation", "own-writing", "shipment-kind"})


def read_passage(passage: Passage, lexicon: Lexicon) -> Reading:
    words = split_words(passage.text[:_MOST_CHARACTERS], passage.kind is Kind.CODE)
    if passage.kind is Kind.CODE:
        words = edge_as_conditional(words)
    if not words or len(words) > _MOST_WORDS or len(passage.text) > _MOST_CHARACTERS:
        return Reading(passage, is_unread=bool(words))
    tagged = TaggedPassage(passage, lexicon.tag(words), lexicon)
    pieces = cut(tagged.chart)
    clauses = read_clauses(tagged, pieces)
    statements = parse_shape(" ".join(piece.kind for piece in pieces)) if len(pieces) <= _MOST_PIECES else None
    sentence = _Sentence(tagged, pieces, clauses, statements or ())
    directives = [sentence.directive(statement) for statement in sentence.statements]
    is_marked = any(d.form is Form.LEADING or (d.form is Form.LABEL and d.names_fault) for d in directives)
    if passage.kind is Kind.SENTENCE and not is_marked:
        directives += read_embedded(tagged, list(clauses.values()))
    return Reading(
        passage,
        directives,
        mentions=[found for n, piece in enumerate(pieces) for found in read_mentions(tagged, piece, clauses.get(n))],
        classes=frozenset(name[1:] for name in tagged.chart.present if name.startswith("@")),
        names=tagged.names(0, len(words)),
        is_unread=statements is None and bool(pieces),
    )


@dataclass
class _Sentence:
    tagged: TaggedPassage
    pieces: list[Piece]
    clauses: dict[int, Clause]  # by the number of their piece
    statements: tuple[Statement, ...]

    def directive(self, statement: Statement) -> Directive:
        body = [self.clauses[number] for number in statement.body]
        directive = Directive(self.tagged.passage, [], in_order(body, self._guarded_within(statement)))
        directive.is_alternative, directive.is_open = statement.is_alternative, not body
        directive.is_foreign = bool(body) and body[0].is_foreign
        if body and not statement.is_conditional:
            directive.supposed, directive.opposites = self._as_question(body[-1].piece)
        for guard in statement.guards:
            if guard.form is not Form.LABEL or self._may_be_condition(self.clauses[guard.piece]):
                self._add_guard(directive, guard, body)
        if not body or body[-1].force is Force.MUST_NOT:
            return directive
        connectives = [self.pieces[guard.piece - 1] for guard in statement.guards if guard.form is not Form.LABEL]
        if any(self.tagged.chart.has(connective.start, "@even-if") for connective in connectives):
            directive.actions += [replace(action, kind="insist") for action in directive.actions[:1]]
        if not directive.actions and directive.form is not Form.NONE:
            directive.actions = self._outcome(body, directive.form)
            directive.is_open = not directive.actions
        return directive

    def _guarded_within(self, outer: Statement) -> list[Clause]:
        """Its clauses that have a further condition. "Until" says how long, not whether."""
        inner = (s for s in self.statements if s is not outer and s.is_conditional and set(s.body) <= set(outer.body))
        return [self.clauses[n] for s in inner if s.guards[0].form is not Form.UNTIL for n in s.body]

    def _add_guard(self, directive: Directive, guard: Guard, body: list[Clause]) -> None:
        piece = self.pieces[guard.piece]
        holds, fails = read_conditions(self.tagged, piece.start, piece.end, guard.form)
        if guard.form in (Form.UNLESS, Form.UNTIL):
            # "Stop after three rounds" and "repeat until three rounds have run" set the same bound.
            bounds = [condition for condition in holds if condition.state in ("exhausted", "timed")]
            holds, fails = fails + bounds, holds
        if body and body[0].piece.start < piece.start:
            holds, fails = ([self._with_subject_of(body[0], c) for c in side] for side in (holds, fails))
        directive.conditions += holds
        directive.opposites += fails
        if directive.form in (Form.NONE, Form.LABEL):
            directive.form = guard.form

    def _with_subject_of(self, main: Clause, condition: Condition) -> Condition:
        """In "cancel the scout if it hangs", the main clause holds the subject."""
        if not condition.is_bare and {"it", "them", "one"}.isdisjoint(condition.text.split()):
            return condition
        start, end = main.head + 1, main.piece.end
        subjects = self.tagged.subjects(start, end) & _INHERITED_SUBJECTS
        names = self.tagged.names(start, min(end, start + 4))
        return replace(condition, subjects=condition.subjects | subjects, names=condition.names.union(names))

    def _as_question(self, piece: Piece) -> tuple[list[Condition], list[Condition]]:
        """What "if so" would mean after a clause with no condition, and what "if not" or a shell's `||` would."""
        chart = self.tagged.chart
        if chart.present.isdisjoint(("@or-else", "@presence-test", "@assurance")):
            return [], []
        holds, fails = read_conditions(self.tagged, piece.start, piece.end, Form.OTHERWISE)
        whole_clause = (holds or fails)[-1]
        if chart.any_in(piece.start, piece.end, "@presence-test"):
            return [], [replace(whole_clause, state="absent", is_bare=False)]
        return holds, [replace(whole_clause, state="failed", is_bare=True)] if "@or-else" in chart.present else fails

    def _may_be_condition(self, label: Clause) -> bool:
        """There is a condition in "Build breaks: fix it", and none in "Run the tests: `pytest`"."""
        chart, head, end = self.tagged.chart, label.head, label.piece.end
        if end - head > _LONGEST_LABEL or (chart.has(end, "—") and chart.any_in(end, len(self.tagged), "@aside")):
            return False  # between two dashes is an aside
        if chart.has(label.piece.start - 1, "—") and not label.is_order:
            return False
        is_case = chart.has(end, "@implies") or self.tagged.passage.kind is Kind.ROW
        is_troubled = chart.any_in(head + 1, min(end, head + 4), "@trouble") and not chart.has(head + 1, "@article")
        return is_case or is_troubled or not label.is_order or end - head == 1 or chart.has(head, "@elliptical")

    def _outcome(self, body: list[Clause], form: Form) -> list[Action]:
        """No verb that we know, but still a consequence: "Tests fail → NO-GO", "It stays a draft until…"."""
        last = body[-1].piece
        is_gate = form in (Form.UNLESS, Form.UNTIL)
        if not is_gate and not self.tagged.chart.any_in(body[0].piece.start, last.end, "@outcome"):
            return []
        text = self.tagged.text(last.start, last.end)
        return [Action("hold" if is_gate else "other", Force.MUST, None, self.tagged.passage, text, is_modal=True)]
