"""The rules reader's annotations for one file."""

from collections.abc import Sequence

from forwardtest.model.annotations import Annotations, Handler, Site
from forwardtest.model.fixture import Fixture
from forwardtest.reading.rules.delegation import read_delegations
from forwardtest.reading.rules.facts import read_facts, read_loopholes
from forwardtest.reading.rules.flow import read_orders, read_transfers
from forwardtest.reading.rules.handlers import HandlerReader
from forwardtest.reading.rules.operations import read_operations
from forwardtest.reading.rules.outline import find_steps
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.parts import read_parts
from forwardtest.reading.rules.references import read_references


def annotate(file: ParsedFile, fixtures: Sequence[Fixture]) -> Annotations:
    (steps, other_steps), handler_reader = find_steps(file), HandlerReader(file)
    operations = tuple(read_operations(file, steps))
    found = [entry for fixture in fixtures for entry in handler_reader.read(fixture)]
    found.sort(key=lambda entry: entry.passage.index)
    stakes = (stake for fixture in fixtures for stake in fixture.material_when)
    facts = [*read_facts(file, stakes), *read_loopholes(file, operations, fixtures)]
    return Annotations(
        steps=steps,
        operations=operations,
        sites=tuple(entry for entry in found if isinstance(entry, Site)),
        handlers=tuple(entry for entry in found if isinstance(entry, Handler)),
        facts=tuple(sorted(facts, key=lambda fact: fact.passage.index)),
        references=tuple(sorted([*read_references(file), *read_delegations(file)], key=lambda one: one.passage.index)),
        other_steps=other_steps,
        parts=tuple(read_parts(file, steps, operations)),
        transfers=tuple(read_transfers(file, steps)),
        orders=tuple(read_orders(file)),
        is_english=file.is_english,
    )
