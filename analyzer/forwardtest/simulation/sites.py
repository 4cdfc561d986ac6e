"""Where a fault can strike."""

from dataclasses import dataclass

from forwardtest.graph.operations import Operation
from forwardtest.graph.procedure import Procedure
from forwardtest.simulation.fixtures import Fixture
from forwardtest.sources.lazy import lazy


@dataclass(eq=False)
class Site:
    """The operations of one step that the fault strikes alike."""

    operations: list[Operation]

    @property
    def first(self) -> Operation:
        return self.operations[0]

    @lazy
    def names(self) -> set[str]:
        return {name for operation in self.operations for name in operation.names}

    @lazy
    def context(self) -> set[str]:
        return {name for operation in self.operations for name in operation.context}


Sites = frozenset[Site]


def find_sites(procedure: Procedure, fixture: Fixture) -> list[Site]:
    if len(procedure.steps) < fixture.least_steps or not all(map(procedure.operations_of, fixture.requires)):
        return []
    operations = next(filter(None, map(procedure.operations_of, fixture.strikes)), [])
    in_steps = [operation for operation in operations if operation.step]
    if fixture.least_steps:
        # The fault falls between steps, so it needs work in two places and has one site.
        places = {operation.passage for operation in in_steps}
        is_repeated = any("@per-item" in procedure.reading_of(place).classes for place in places)
        return [Site(in_steps)] if len(places) > 1 or is_repeated else []
    # An overview that announces what a step does is not a second place where it can fail.
    groups: dict[object, list[Operation]] = {}
    for operation in in_steps or operations:
        groups.setdefault(operation.step or operation.passage.heading(), []).append(operation)
    return [Site(group) for group in groups.values()]


def has_remark(procedure: Procedure, site: Site, kind: str) -> bool:
    """Whether a remark stands in the site's paragraph. Independence may also be required from further off."""
    paragraphs, steps, text = procedure.places_of_remarks(kind)
    if any((operation.passage.source, operation.passage.block) in paragraphs for operation in site.operations):
        return True
    # The stem, so that "never review your own" speaks of the reviewer.
    stems = (name[:-2] for name in site.names if len(name) > 4)
    return kind == "independence" and (site.first.step in steps or any(stem in text for stem in stems))
