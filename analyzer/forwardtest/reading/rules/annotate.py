"""The rules reader's annotations for one file."""

from collections.abc import Sequence

from forwardtest.model.annotations import Annotations, Handler, Site
from forwardtest.model.fixture import Fixture
from forwardtest.reading.rules.delegation import read_delegations
from forwardtest.reading.rules.facts import read_facts
from forwardtest.reading.rules.handlers import HandlerReader
from forwardtest.reading.rules.operations import read_operations
from forwardtest.reading.rules.outline import find_steps
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.references import read_references
from forwardtest.reading.rules.targets import as_action


def annotate(file: ParsedFile, fixtures: Sequence[Fixture]) -> Annotations:
    steps, handler_reader = find_steps(file), HandlerReader(file)
    found = [entry for fixture in fixtures for entry in handler_reader.read(fixture)]
    found.sort(key=lambda entry: entry.passage.index)
    return Annotations(
        steps=steps,
        operations=tuple(read_operations(file, steps)),
        sites=tuple(entry for entry in found if isinstance(entry, Site)),
        handlers=tuple(entry for entry in found if isinstance(entry, Handler)),
        facts=tuple(read_facts(file, (stake for fixture in fixtures for stake in fixture.material_when))),
        references=tuple(sorted([*read_references(file), *read_delegations(file)], key=lambda one: one.passage.index)),
        jumps=tuple(
            as_action(action, file.lexicon)
            for position in sorted(file.index.holding(["@jump"]))
            for directive in file.readings[position].directives
            for action in directive.actions
            if action.jump and not action.is_ban
        ),
        is_english=file.is_english,
    )
