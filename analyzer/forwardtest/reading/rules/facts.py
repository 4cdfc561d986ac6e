"""The facts of rules/facts.yaml that a file states."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from forwardtest.model.annotations import LOOPHOLE, ActorKind, Fact, Operation
from forwardtest.model.fixture import Fixture
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.mentions import Mention
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading
from forwardtest.reading.rules.targets import actor_kind
from forwardtest.sources.data import load_data


def read_facts(file: ParsedFile, more_kinds: Iterable[str]) -> Iterator[Fact]:
    """`more_kinds` are the further facts that fixtures ask about."""
    classes = {group: {f"@{kind}" for kind in kinds} for group, kinds in load_data("rules/facts.yaml").items()}
    classes["stated"].update(f"@{kind}" for kind in more_kinds)
    needs_parse = classes["stated"] | classes["mentioned"]
    for reading in file.readings:
        for mention in () if needs_parse.isdisjoint(reading.classes) else reading.mentions:
            name = f"@{mention.kind}"
            if name in classes["mentioned"] or (name in classes["stated"] and not mention.is_negated):
                names = _names(mention, file.lexicon)
                yield Fact(passage=reading.passage, kind=mention.kind, text=mention.text, names=names)
        marks = classes["marked"].intersection(reading.classes)
        if (handed_over := classes["handed-over"].intersection(reading.classes)) and not _only_forbids(reading):
            marks |= handed_over
        for name in sorted(marks):
            titles = [word for word in reading.names if file.lexicon.is_a(word, name)] if name == "@self-title" else ()
            yield Fact(passage=reading.passage, kind=name[1:], names=tuple(titles))


def read_loopholes(file: ParsedFile, operations: Iterable[Operation], fixtures: Sequence[Fixture]) -> Iterator[Fact]:
    for operation in (one for one in operations if one.kind in load_data("rules/markup.yaml")["mending"]):
        actions = [action for directive in file.readings[operation.passage.index].alone for action in directive.stated]
        choices = ((first, second) for first, second in pairwise(actions) if second.is_alternative and second.is_told)
        if any(operation.text in first.text and not (second.is_ban or second.is_guarded) for first, second in choices):
            scenarios = tuple(fixture.id for fixture in fixtures if operation.kind in fixture.strikes)
            yield Fact(passage=operation.passage, kind=LOOPHOLE, names=scenarios)


def _names(mention: Mention, lexicon: Lexicon) -> tuple[str, ...]:
    if mention.kind == "writer":
        return tuple(name for name in mention.names if lexicon.is_a(name, "@path"))
    if mention.kind == "recipient":
        return tuple(name for name in mention.names[-1:] if actor_kind(name, lexicon) is ActorKind.ROLE)
    return mention.names


def _only_forbids(reading: Reading) -> bool:
    if reading.tagged is None or not reading.tagged.chart.has(0, "@prohibition"):
        return False
    return all(action.is_ban for directive in reading.alone for action in directive.stated)
