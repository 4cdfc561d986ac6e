"""Conditions inside a noun phrase: "A missing tool ends the run", "Treat a partial log as no evidence"."""

from collections.abc import Iterator

from forwardtest.model.annotations import Force
from forwardtest.model.fixture import UNKNOWN_STATE, Form
from forwardtest.reading.rules.actions import Clause, in_order
from forwardtest.reading.rules.conditions import read_conditions
from forwardtest.reading.rules.directives import Directive
from forwardtest.reading.rules.tagged import TaggedPassage

_LONGEST_SUBJECT, _LONGEST_SENTENCE = 16, 40  # words


def may_embed(tagged: TaggedPassage) -> bool:
    is_troubled = "@not" in tagged.chart.present or tagged.has_any("states")
    return is_troubled and len(tagged) <= _LONGEST_SENTENCE and tagged.has_any("actions")


def read_embedded(tagged: TaggedPassage, clauses: list[Clause]) -> list[Directive]:
    actions = [action for action in in_order(clauses) if action.kind != "other"]
    if not actions or any(clause.is_foreign for clause in clauses):
        return []
    if tagged.chart.has(0, "@describes") and not clauses[0].is_order:
        return []
    conditions = []
    for clause in clauses:
        for start, end in _noun_phrases(tagged, clause):
            unquoted_end = next((n for n in range(start, end) if tagged.chart.words[n].in_quotes), end)
            holds, _ = read_conditions(tagged, start, unquoted_end, Form.EMBEDDED)
            conditions += [condition for condition in holds if condition.state != UNKNOWN_STATE]
    return [Directive(tagged.passage, conditions, actions, Form.EMBEDDED)] if conditions else []


def _noun_phrases(tagged: TaggedPassage, clause: Clause) -> Iterator[tuple[int, int]]:
    """The subject of a statement, and any troubled thing that an order acts on."""
    chart, start, end = tagged.chart, clause.piece.start, clause.piece.end
    if chart.any_in(start, end, "@hedge") or (clause.is_order and clause.force is Force.MUST_NOT):
        return  # it only names or forbids the fault
    if start == 0 and not clause.is_order:
        predicates = [
            verb.start for verb in clause.verbs if verb.start > 1 and not chart.has(verb.start - 1, "@relative")
        ]
        yield start, min([*predicates[-1:], end, _LONGEST_SUBJECT])
        if clause.modal is None:
            return
    for phrase in chart.positions(start + 1, end, "@troubled-thing"):
        if not clause.negates(phrase):
            yield phrase, min(end, chart.end_of(phrase, "@troubled-thing") + 2)
