"""Read one passage by itself. neighbours.py then reads it among its neighbours."""

from dataclasses import replace

from forwardtest.documents.model import Kind
from forwardtest.model.annotations import Force
from forwardtest.model.fixture import Form
from forwardtest.reading.rules.actions import Clause, in_order, read_clauses
from forwardtest.reading.rules.clauses import Piece, cut
from forwardtest.reading.rules.conditions import read_conditions
from forwardtest.reading.rules.directives import Condition, Directive, ParsedAction, Verbless
from forwardtest.reading.rules.embedded import may_embed, read_embedded
from forwardtest.reading.rules.grammar import Guard, Statement, parse_shape
from forwardtest.reading.rules.tagged import TaggedPassage

_MOST_PIECES = 60  # past this, a passage is data and not a sentence
_ASKS = ("@or-else", "@presence-test", "@assurance")  # what makes an order something that "if so" can answer
_LONGEST_LABEL = 16  # words
# What a pronoun in a trailing condition can take from the main clause.
_INHERITED_SUBJECTS = frozenset({"worker", "tool", "delegation", "own-writing", "shipment-kind"})


class Sentence:
    """One passage, cut into clauses and parsed."""

    def __init__(self, tagged: TaggedPassage) -> None:
        self.tagged = tagged
        self.pieces = cut(tagged.chart)
        self.clauses = read_clauses(tagged, self.pieces)  # by the number of their piece
        shape = " ".join([piece.kind for piece in self.pieces])
        statements = parse_shape(shape) if len(self.pieces) <= _MOST_PIECES else None
        self.statements = statements or ()
        self.is_unread = statements is None and bool(self.pieces)

    def directives(self) -> list[Directive]:
        directives = list(map(self._directive, self.statements))
        if self.tagged.passage.kind is Kind.SENTENCE and may_embed(self.tagged):
            is_marked = any(d.form is Form.LEADING or (d.form is Form.LABEL and d.names_fault) for d in directives)
            directives += [] if is_marked else read_embedded(self.tagged, list(self.clauses.values()))
        return directives

    def _directive(self, statement: Statement) -> Directive:
        body = [self.clauses[number] for number in statement.body]
        directive = Directive(self.tagged.passage, [], in_order(body, self._guarded_within(statement)))
        directive.is_alternative, directive.is_open = statement.is_alternative, not body
        directive.is_foreign = bool(body) and body[0].is_foreign
        if body and not self.tagged.chart.present.isdisjoint(_ASKS) and not statement.is_conditional:
            directive.supposed, directive.opposites = self._as_question(body[-1].piece)
        for guard in statement.guards:
            if guard.form is not Form.LABEL or self._may_be_condition(self.clauses[guard.piece]):
                self._add_guard(directive, guard, body)
        if not body or body[-1].force is Force.MUST_NOT:
            return directive
        if "@even-if" in self.tagged.chart.present:
            connectives = [self.pieces[guard.piece - 1] for guard in statement.guards if guard.form is not Form.LABEL]
            if any(self.tagged.chart.has(connective.start, "@even-if") for connective in connectives):
                directive.stated = [*directive.stated, *(replace(one, kind="insist") for one in directive.stated[:1])]
        if not directive.stated and directive.form is not Form.NONE:
            directive.stated = self._outcome(body, directive.form)
            directive.is_open = not directive.stated
        return directive

    def _guarded_within(self, outer: Statement) -> list[Clause]:
        """Its clauses that have a further condition. "Until" says how long, not whether."""
        if len(self.statements) == 1:
            return []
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
        if not condition.subject.is_bare and {"it", "them", "one"}.isdisjoint(condition.subject.text.split()):
            return condition
        start, end = main.head + 1, main.piece.end
        subjects = self.tagged.subjects(start, end) & _INHERITED_SUBJECTS
        names = self.tagged.names(start, min(end, start + 4))
        return condition.about(subjects, names)

    def _as_question(self, piece: Piece) -> tuple[list[Condition], list[Condition]]:
        """What "if so" would mean after a clause with no condition, and what "if not" or a shell's `||` would."""
        chart = self.tagged.chart
        holds, fails = read_conditions(self.tagged, piece.start, piece.end, Form.OTHERWISE)
        whole_clause = (holds or fails)[-1]
        if chart.any_in(piece.start, piece.end, "@presence-test"):
            return [], [whole_clause.in_state("absent").about(is_bare=False)]
        return holds, [whole_clause.in_state("failed").about(is_bare=True)] if "@or-else" in chart.present else fails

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

    def _outcome(self, body: list[Clause], form: Form) -> list[ParsedAction]:
        """No verb that we know, but still a consequence: "Tests fail → NO-GO", "It stays a draft until…"."""
        last = body[-1].piece
        is_gate = form in (Form.UNLESS, Form.UNTIL)
        if not is_gate and not self.tagged.chart.any_in(body[0].piece.start, last.end, "@outcome"):
            return []
        deed = Verbless(self.tagged.text(last.start, last.end))
        return [
            ParsedAction("hold" if is_gate else "other", Force.MUST, None, self.tagged.passage, deed, is_modal=True)
        ]
