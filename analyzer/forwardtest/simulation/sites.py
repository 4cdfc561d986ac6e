"""Where a fault can strike."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.graph.roles import is_generic
from forwardtest.model import annotations
from forwardtest.model.annotations import DECLARED, REVIEW, Operation, Step
from forwardtest.model.fixture import Fixture
from forwardtest.sources.lazy import lazy


@dataclass(eq=False)
class Site:
    """The operations of one step that the fault strikes alike."""

    operations: list[Operation]
    step: Step | None
    marks: list[annotations.Site] = field(default_factory=list)  # by a reader that surveyed its file

    @property
    def first(self) -> Operation:
        return self.operations[0]

    @property
    def shown(self) -> Passage:
        """The passage that a report quotes for it."""
        return max(self.marks, key=lambda mark: mark.weight).passage if self.marks else self.first.passage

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
    """Where a reader has marked them, or in a file that none has surveyed, at the operations that the fault strikes."""
    marks = {mark.passage: mark for mark in _marks(procedure, fixture)}
    operations = _struck(procedure, fixture)
    struck_at = defaultdict(list)
    for operation in (one for kind in fixture.strikes for one in procedure.operations_of(kind)):
        struck_at[operation.passage].append(operation)
    for passage, mark in marks.items():
        operations += struck_at[passage] or [
            Operation(passage=passage, kind=fixture.strikes[0], confidence=mark.confidence)
        ]
    sites = _grouped(procedure, fixture, list(dict.fromkeys(operations)), marks) or _implied(procedure, fixture)
    for site in sites:
        site.marks = [marks[one.passage] for one in site.operations if one.passage in marks]
    return sites


def _marks(procedure: Procedure, fixture: Fixture) -> list[annotations.Site]:
    surveyed = (file for file in procedure.own_files if file.survey(fixture.id))
    return [
        mark
        for file in surveyed
        for mark in file.annotations.sites
        if mark.scenario == fixture.id and mark.reader != DECLARED and not _is_own_launch(procedure, fixture, mark)
    ]


def _is_own_launch(procedure: Procedure, fixture: Fixture, mark: annotations.Site) -> bool:
    """A worker's file often opens by saying how it is started, in words that look like the launch of another."""
    file = procedure.file_of(mark.passage)
    is_doubtful = mark.reader != REVIEW and mark.confidence is not annotations.Confidence.HIGH
    if not (is_doubtful and fixture.strikes[0] == "launch" and file is not procedure.entry):
        return False
    return bool(procedure.worker_at(mark.passage)) and not file.step_at(mark.passage) and mark.weight < 0


def _struck(procedure: Procedure, fixture: Fixture) -> list[Operation]:
    """Of the files that no reader has surveyed, and the launches that only a resolved name shows."""
    if len(procedure.all_steps) < fixture.least_steps or not all(map(procedure.operations_of, fixture.requires)):
        return []
    operations = next(filter(None, map(procedure.operations_of, fixture.strikes)), [])
    operations = [one for one in operations if not _is_surveyed(procedure, fixture, one)]
    if fixture.least_steps:  # the fault falls between steps, so it needs work in two places
        operations = [one for one in operations if procedure.step_of(one.passage)]
        places = {operation.passage for operation in operations}
        return operations if len(places) > 1 or any(procedure.says(place, "per-item") for place in places) else []
    return operations


def _is_surveyed(procedure: Procedure, fixture: Fixture, operation: Operation) -> bool:
    survey = procedure.file_of(operation.passage).survey(fixture.id)
    # The trained reader sees one file, and so cannot know that a name is a subagent's.
    is_launch_by_name = operation.kind == "launch" and operation.passage in procedure.roles.agents
    return survey is not None and (survey.reader == REVIEW or not is_launch_by_name)


def _grouped(
    procedure: Procedure, fixture: Fixture, operations: list[Operation], marks: Mapping[Passage, annotations.Site]
) -> list[Site]:
    order = {file: position for position, file in enumerate(procedure.files)}
    operations.sort(key=lambda one: (order[procedure.file_of(one.passage)], one.passage.index))
    if fixture.least_steps and operations:
        return [Site(operations, procedure.step_of(operations[0].passage))]
    # An overview that announces what a step does is not a second place where it can fail.
    has_steps = any(procedure.step_of(operation.passage) for operation in operations)
    in_steps = [mark.weight for passage, mark in marks.items() if procedure.step_of(passage)]
    heaviest = max(in_steps, default=-inf)
    outweigh_steps = {passage for passage, mark in marks.items() if mark.weight >= heaviest}
    groups: dict[object, list[Operation]] = {}
    for operation in operations:
        passage, step = operation.passage, procedure.step_of(operation.passage)
        is_stub = procedure.file_of(passage) is procedure.entry and not procedure.steps
        if step or not has_steps or is_stub or passage in outweigh_steps or procedure.mode_of(passage):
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
        if mark.scenario == fixture.id
        and (mark.reader == DECLARED or (file in procedure.carried_out and not file.survey(fixture.id)))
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
