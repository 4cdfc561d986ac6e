"""Where a fault can strike."""

import re
from dataclasses import dataclass

from forwardtest.graph.procedure import Procedure
from forwardtest.graph.roles import is_generic
from forwardtest.model.annotations import DECLARED, Operation, Step
from forwardtest.model.fixture import Fixture
from forwardtest.sources.lazy import lazy


@dataclass(eq=False)
class Site:
    """The operations of one step that the fault strikes alike."""

    operations: list[Operation]
    step: Step | None

    @property
    def first(self) -> Operation:
        return self.operations[0]

    @lazy
    def names(self) -> set[str]:
        return {name for operation in self.operations for name in operation.names}

    @lazy
    def own_words(self) -> set[str]:
        """Its names, and the longer words of its own passages."""
        words = (word for one in self.operations for word in re.findall(r"[a-z]{3,}", one.passage.text.lower()))
        return self.names | {word.removesuffix("s") for word in words}

    @lazy
    def context(self) -> set[str]:
        return {name for operation in self.operations for name in operation.context}


Sites = frozenset[Site]


def find_sites(procedure: Procedure, fixture: Fixture) -> list[Site]:
    """From the operations that the fault strikes, or else from a passage that shows that it can arise."""
    return _struck(procedure, fixture) or _implied(procedure, fixture)


def _struck(procedure: Procedure, fixture: Fixture) -> list[Site]:
    if len(procedure.all_steps) < fixture.least_steps or not all(map(procedure.operations_of, fixture.requires)):
        return []
    operations = next(filter(None, map(procedure.operations_of, fixture.strikes)), [])
    in_steps = [operation for operation in operations if procedure.step_of(operation.passage)]
    if fixture.least_steps:
        # The fault falls between steps, so it needs work in two places and has one site.
        places = {operation.passage for operation in in_steps}
        is_repeated = any(procedure.says(place, "per-item") for place in places)
        return [Site(in_steps, procedure.step_of(in_steps[0].passage))] if len(places) > 1 or is_repeated else []
    # An overview that announces what a step does is not a second place where it can fail.
    with_steps = {operation.passage.source for operation in in_steps}
    groups: dict[object, list[Operation]] = {}
    for operation in operations:
        passage, step = operation.passage, procedure.step_of(operation.passage)
        is_stub = procedure.file_of(passage) is procedure.entry and not procedure.steps
        if step or not with_steps or is_stub or procedure.mode_of(passage):
            groups.setdefault((step or passage.heading(), procedure.worker_at(passage)), []).append(operation)
    return [
        Site(some, procedure.step_of(some[0].passage))
        for group in groups.values()
        for some in _by_worker(procedure, group)
    ]


def _by_worker(procedure: Procedure, operations: list[Operation]) -> list[list[Operation]]:
    """Each worker that a step launches can fail by itself. A launch that names none only announces the others."""
    if operations[0].kind != "launch":
        return [operations]
    launches: dict[str, list[Operation]] = {}
    for launch in operations:
        launches.setdefault(procedure.roles.launched_by(launch), []).append(launch)
    generic = [
        launch for role in list(launches) if len(launches) > 1 and is_generic(role) for launch in launches.pop(role)
    ]
    first, *others = launches.values()
    return [sorted([*first, *generic], key=operations.index) if generic else first, *others]


def _implied(procedure: Procedure, fixture: Fixture) -> list[Site]:
    marks = [
        mark
        for file in procedure.own_files
        for mark in file.annotations.sites
        if mark.scenario == fixture.id and (mark.reader == DECLARED or file in procedure.carried_out)
    ]
    mark = min(marks, key=lambda mark: mark.reader != DECLARED, default=None)
    if not mark:
        return []
    operation = Operation(passage=mark.passage, kind=fixture.strikes[0], confidence=mark.confidence)
    return [Site([operation], procedure.step_of(mark.passage))]


def has_fact(procedure: Procedure, site: Site, kind: str) -> bool:
    """Whether a fact stands in the site's paragraph. Independence may also be required from further off."""
    paragraphs, steps, text = procedure.places_of_facts(kind)
    if any((operation.passage.source, operation.passage.block) in paragraphs for operation in site.operations):
        return True
    # The stem, so that "never review your own" speaks of the reviewer.
    stems = (name[:-2] for name in site.names if len(name) > 4)
    return kind == "independence" and (site.step in steps or any(stem in text for stem in stems))
