"""The rules reader's annotations for one file."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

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
from forwardtest.sources.data import load_data

_outlines: WeakKeyDictionary[ParsedFile, Annotations] = WeakKeyDictionary()  # a file may be read for several purposes


def annotate(file: ParsedFile, fixtures: Sequence[Fixture], only: Collection[str] | None = None) -> Annotations:
    """With `only`, what matters just to other scenarios is left unread. If it is empty, the file is only skimmed."""
    if file not in _outlines:
        _outlines[file] = _outline(file)
    outline, reader = _outlines[file], HandlerReader(file)
    wanted = [fixture for fixture in fixtures if only is None or fixture.id in only]
    found = [entry for fixture in wanted for entry in reader.read(fixture)]
    found.sort(key=lambda entry: entry.passage.index)
    is_skim = only is not None and not wanted
    kinds = _classes(load_data("rules/markup.yaml")["skimmed"]) if is_skim else None
    struck = None if only is None else {kind for fixture in wanted for kind in fixture.strikes}
    operations = tuple(read_operations(file, outline.steps, kinds, with_context=struck))
    stakes = (stake for fixture in fixtures for stake in fixture.material_when)
    facts = [*read_facts(file, stakes), *read_loopholes(file, operations, wanted)]
    return replace(
        outline,
        operations=operations,
        orders=() if is_skim else tuple(read_orders(file)),
        sites=tuple(entry for entry in found if isinstance(entry, Site)),
        handlers=tuple(entry for entry in found if isinstance(entry, Handler)),
        facts=tuple(sorted(facts, key=lambda fact: fact.passage.index)),
    )


def _outline(file: ParsedFile) -> Annotations:
    """The shape of the file, which is the same for every purpose."""
    steps, other_steps = find_steps(file)
    launches = tuple(read_operations(file, steps, _classes(["launch"]), with_context=()))
    return Annotations(
        steps=steps,
        references=tuple(sorted([*read_references(file), *read_delegations(file)], key=lambda one: one.passage.index)),
        other_steps=other_steps,
        parts=tuple(read_parts(file, steps, launches)),
        transfers=tuple(read_transfers(file, steps)),
        is_english=file.is_english,
    )


def _classes(kinds: Collection[str]) -> frozenset[str]:
    return frozenset(f"@{kind}" for kind in kinds)
