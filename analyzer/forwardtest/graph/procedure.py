"""A procedure: an entry file, the files that it leads to, and the files that it inherits."""

from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field

from forwardtest.documents.model import Passage
from forwardtest.graph.links import Link
from forwardtest.graph.roles import Roles
from forwardtest.model.annotations import Fact, Operation, Step, step_holding
from forwardtest.model.file import File
from forwardtest.sources.files import Source
from forwardtest.sources.lazy import lazy

_Places = tuple[set[tuple[Source, int]], set[Step], str]


@dataclass(eq=False)
class Procedure:
    entry: File
    followed: dict[File, Link] = field(default_factory=dict)  # with the link that first leads to each
    links: dict[Link, File] = field(default_factory=dict)  # every link to a file that was read
    inherited: list[File] = field(default_factory=list)  # nearest first
    unread: list[Link] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    _facts: dict[str, list[Fact]] = field(default_factory=dict)
    _fact_places: dict[str, _Places] = field(default_factory=dict)
    _in_steps: dict[str, list[Operation]] = field(default_factory=dict)
    _operations: dict[str, list[Operation]] = field(default_factory=dict)

    @property
    def own_files(self) -> list[File]:
        return [self.entry, *self.followed]

    @property
    def files(self) -> list[File]:
        return [*self.own_files, *self.inherited]

    @lazy
    def _files_by_source(self) -> dict[Source, File]:
        return {file.document.source: file for file in self.files}

    def file_of(self, passage: Passage) -> File:
        return self._files_by_source[passage.source]

    def says(self, passage: Passage, kind: str) -> bool:
        return self.file_of(passage).says(passage, kind)

    def facts_at(self, passage: Passage) -> list[Fact]:
        return self.file_of(passage).facts_at(passage)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.entry.annotations.steps

    @lazy
    def numbered(self) -> dict[str, Step]:
        return {step.number: step for step in reversed(self.steps)}

    def step_of(self, passage: Passage) -> Step | None:
        """A followed file belongs to the step that leads to it."""
        place = passage
        while link := self.followed.get(self.file_of(place)):
            place = link.passage
        return step_holding(self.steps, place)

    def facts(self, kind: str) -> list[Fact]:
        if kind not in self._facts:
            self._facts[kind] = [one for file in self.files for one in file.facts(kind)]
        return self._facts[kind]

    def places_of_facts(self, kind: str) -> _Places:
        """Their paragraphs, the steps that hold them, and their text in lower case."""
        if kind not in self._fact_places:
            passages = [fact.passage for fact in self.facts(kind)]
            steps = {step for passage in passages if (step := self.step_of(passage)) and step.holds(passage)}
            text = "\n".join({passage.text.lower() for passage in passages})
            self._fact_places[kind] = {(passage.source, passage.block) for passage in passages}, steps, text
        return self._fact_places[kind]

    @lazy
    def operations(self) -> list[Operation]:
        """Of its own files, in reading order."""
        files = (file for file in self.own_files if file.annotations.is_english)
        return [one for file in files for one in file.annotations.operations if not self._jumps_forward(one)]

    def _jumps_forward(self, operation: Operation) -> bool:
        """Only a jump back makes a loop."""
        target = operation.text.rpartition(" ")[2]
        is_jump = operation.kind == "repeat" and target.isdecimal() and "step" in operation.text.lower()
        step = self.step_of(operation.passage) if is_jump else None
        return step is not None and step.number.isdecimal() and int(target[:9]) > int(step.number[:9])

    def operations_of(self, kind: str) -> list[Operation]:
        if kind not in self._operations:
            self._operations[kind] = [operation for operation in self.operations if operation.kind == kind]
        return self._operations[kind]

    def steps_from(self, start: Step) -> tuple[Step, ...]:
        """To the end of a run in which nothing more goes wrong."""
        return self.steps[start.position :]

    def _position(self, operation: Operation) -> int:
        step = self.step_of(operation.passage)
        return step.position if step else -1

    def operations_from(self, start: Step | None, kind: str) -> list[Operation]:
        if kind not in self._in_steps:
            in_steps = (op for op in self.operations_of(kind) if self.step_of(op.passage))
            self._in_steps[kind] = sorted(in_steps, key=self._position)
        operations = self._in_steps[kind]
        return operations[bisect_left(operations, start.position, key=self._position) :] if start else []

    def has_before(self, step: Step, kind: str) -> bool:
        return any(self._position(first) < step.position for first in self.operations_from(self.steps[0], kind)[:1])

    @lazy
    def roles(self) -> Roles:
        return Roles(self.entry, self.operations_of("launch"))

    @lazy
    def defined_roles(self) -> frozenset[str]:
        defining = (one for kind in ("launch", "ownership", "role-definition") for one in self.facts(kind))
        return frozenset((self.roles.lead, *(name for fact in defining for name in fact.names)))

    @lazy
    def _launch_at(self) -> dict[Passage | None, Operation]:
        return {launch.passage: launch for launch in reversed(self.roles.launches)}

    def role_at(self, passage: Passage) -> str:
        """Who is addressed by an order that names no actor: a worker in its own file, else the lead."""
        link = self.followed.get(self.file_of(passage))
        launch = self._launch_at.get(link.passage) if link else None
        return self.roles.launched_by(launch) if launch else self.roles.lead

    @lazy
    def _artifacts(self) -> dict[str, dict[str, None]]:
        artifacts: dict[str, dict[str, None]] = defaultdict(dict)
        launches = {
            self.step_of(launch.passage) or (launch.passage.source, launch.passage.block): launch
            for launch in self.roles.launches
        }
        for fact in self.facts("writer"):
            passage = fact.passage
            if launch := launches.get(self.step_of(passage) or (passage.source, passage.block)):
                artifacts[self.roles.launched_by(launch)][fact.names[0] if fact.names else "its output"] = None
        return artifacts

    def written_by(self, role: str) -> list[str]:
        return list(self._artifacts.get(role, ()))
