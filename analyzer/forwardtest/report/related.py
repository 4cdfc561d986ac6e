"""What else someone who follows a response must know: the bans and rules around it, and the ways out of it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import BAN, LOOPHOLE, REVIEW, RULE, Fact
from forwardtest.report.gaps import worded_gap
from forwardtest.report.quoting import place_of
from forwardtest.report.results import Gap, Related
from forwardtest.simulation.scope import Rule

_LONGEST_HOLE = 2  # sentences


def related_to(procedure: Procedure, scenario: str, handlers: Sequence[Rule]) -> list[Related]:
    """A review names them. Offline, they are the few sentences that the quotations leave out of a paragraph."""
    quoted = {passage for handler in handlers for passage in handler.passages}
    if not any(rule.handler.reader == REVIEW for rule in handlers):
        return [Related(kind=RULE, **place_of(passage)) for passage in _left_out(procedure, quoted)]
    facts = (fact for kind in (BAN, RULE) for fact in _marked(procedure, kind, scenario) if fact.passage not in quoted)
    return list(dict.fromkeys(Related(kind=fact.kind, **place_of(fact.passage, _span(fact))) for fact in facts))


def loopholes(procedure: Procedure, scenario: str) -> list[Gap]:
    """Those that no rule for choosing stands beside."""
    settled = procedure.places_of_facts("choice-rule").paragraphs
    passages = dict.fromkeys(fact.passage for fact in _marked(procedure, LOOPHOLE, scenario))
    open_ones = (one for one in passages if (one.source, one.block) not in settled)
    return [worded_gap(procedure, "open-choice", passage, LOOPHOLE) for passage in open_ones]


def _marked(procedure: Procedure, kind: str, scenario: str) -> list[Fact]:
    return [fact for fact in procedure.facts(kind) if scenario in fact.names]


def _span(fact: Fact) -> tuple[int, int]:
    start = fact.passage.text.find(fact.text)
    return start, start + len(fact.text)


def _left_out(procedure: Procedure, quoted: set[Passage]) -> Iterator[Passage]:
    sentences = sorted(
        (one for one in quoted if one.kind is Kind.SENTENCE), key=lambda one: (one.source.path, one.index)
    )
    for first, second in pairwise([*sentences, None]):
        assert first
        file = procedure.file_of(first)
        following = file.document.passages[first.index + 1 : first.index + 2 + _LONGEST_HOLE]
        rest = [one for one in following if one.block == first.block]
        if second in rest:
            yield from rest[: rest.index(second)]
        elif len(rest) == 1 and rest[0] not in file.responses:
            yield rest[0]
