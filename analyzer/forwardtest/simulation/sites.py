"""Where a fault can strike."""

from dataclasses import dataclass

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Operation, Step
from forwardtest.model.fixture import Fixture
from forwardtest.sources.lazy import lazy


@dataclass(eq=False)
class Site:
    """The operations of one step that the fault strikes alike."""

    operations: list[Operation]
    step: Step | None
    in_entry: frozenset[Passage] = frozenset()

    @property
    def first(self) -> Operation:
        return self.operations[0]

    @lazy
    def names(self) -> set[str]:
        return {name for operation in self.operations for name in operation.names}

    @lazy
    def context(self) -> set[str]:
        return {
            name
            for operation in self.operations
            for name in (operation.step_context if operation.passage in self.in_entry else operation.context)
        }


Sites = frozenset[Site]


def find_sites(procedure: Procedure, fixture: Fixture) -> list[Site]:
    if len(procedure.steps) < fixture.least_steps or not all(map(procedure.operations_of, fixture.requires)):
        return []
    operations = next(filter(None, map(procedure.operations_of, fixture.strikes)), [])
    in_steps = [operation for operation in operations if procedure.step_of(operation.passage)]
    own = frozenset(op.passage for op in operations if procedure.file_of(op.passage) is procedure.entry)
    if fixture.least_steps:
        # The fault falls between steps, so it needs work in two places and has one site.
        places = {operation.passage for operation in in_steps}
        is_repeated = any(procedure.says(place, "per-item") for place in places)
        return [Site(in_steps, procedure.step_of(in_steps[0].passage), own)] if len(places) > 1 or is_repeated else []
    # An overview that announces what a step does is not a second place where it can fail.
    groups: dict[object, list[Operation]] = {}
    for operation in in_steps or operations:
        groups.setdefault(procedure.step_of(operation.passage) or operation.passage.heading(), []).append(operation)
    return [Site(group, procedure.step_of(group[0].passage), own) for group in groups.values()]


def has_fact(procedure: Procedure, site: Site, kind: str) -> bool:
    """Whether a fact stands in the site's paragraph. Independence may also be required from further off."""
    paragraphs, steps, text = procedure.places_of_facts(kind)
    if any((operation.passage.source, operation.passage.block) in paragraphs for operation in site.operations):
        return True
    # The stem, so that "never review your own" speaks of the reviewer.
    stems = (name[:-2] for name in site.names if len(name) > 4)
    return kind == "independence" and (site.step in steps or any(stem in text for stem in stems))
