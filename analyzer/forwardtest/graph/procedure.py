"""A procedure: an entry file, the files that it leads to, and the files that it inherits."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from forwardtest.documents.model import Passage
from forwardtest.graph.file import File
from forwardtest.graph.links import Link
from forwardtest.graph.operations import Operation, operations_in
from forwardtest.graph.roles import Roles
from forwardtest.graph.steps import Step, find_steps
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.mentions import Mention
from forwardtest.language.reading import Reading
from forwardtest.sources.files import Source
from forwardtest.sources.lazy import lazy

_Places = tuple[set[tuple[Source, int]], set[Step], str]


def _position(operation: Operation) -> int:
    return operation.step.position if operation.step else 0


@dataclass(eq=False)
class Procedure:
    entry: File
    lexicon: Lexicon
    followed: dict[File, Passage] = field(default_factory=dict)  # with the entry's passage that leads to each
    inherited: list[File] = field(default_factory=list)  # nearest first
    unread: list[Link] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    _remarks: dict[str, list[Mention]] = field(default_factory=dict)
    _remark_places: dict[str, _Places] = field(default_factory=dict)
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

    def reading_of(self, passage: Passage) -> Reading:
        return self.file_of(passage).readings[passage.index]

    @lazy
    def steps(self) -> list[Step]:
        return find_steps(self.entry)

    @lazy
    def numbered(self) -> dict[str, Step]:
        return {step.number: step for step in reversed(self.steps)}

    def step_of(self, passage: Passage) -> Step | None:
        """A followed file belongs to the step that leads to it."""
        place = self.followed.get(self.file_of(passage), passage)
        position = bisect_right(self.steps, place.index, key=lambda step: step.passage.index) - 1
        return self.steps[position] if position >= 0 and self.steps[position].holds(place) else None

    def remarks(self, kind: str) -> list[Mention]:
        if kind not in self._remarks:
            self._remarks[kind] = [one for file in self.files for one in file.mentions_of(kind) if not one.is_negated]
        return self._remarks[kind]

    def places_of_remarks(self, kind: str) -> _Places:
        """Their paragraphs, the steps that hold them, and their text in lower case."""
        if kind not in self._remark_places:
            passages = [remark.passage for remark in self.remarks(kind)]
            steps = {step for passage in passages if (step := self.step_of(passage)) and step.holds(passage)}
            text = "\n".join({passage.text.lower() for passage in passages})
            self._remark_places[kind] = {(passage.source, passage.block) for passage in passages}, steps, text
        return self._remark_places[kind]

    def operations_of(self, kind: str) -> list[Operation]:
        if kind not in self._operations:
            files = (file for file in self.own_files if file.mentions_of(kind) and file.is_english)
            self._operations[kind] = [found for file in files for found in operations_in(file, kind, self.step_of)]
        return self._operations[kind]

    def operations_among(self, kinds: Iterable[str]) -> list[Operation]:
        """In reading order."""
        order = {file.document.source: position for position, file in enumerate(self.own_files)}

        def place(operation: Operation) -> tuple[int, int, int]:
            passage = operation.passage
            mentions: list[Mention | None] = [*self.reading_of(passage).mentions]
            return order[passage.source], passage.index, mentions.index(operation.mention)

        return sorted((operation for kind in set(kinds) for operation in self.operations_of(kind)), key=place)

    def steps_from(self, start: Step) -> list[Step]:
        """To the end of a run in which nothing more goes wrong."""
        return self.steps[start.position :]

    def operations_from(self, start: Step | None, kind: str) -> list[Operation]:
        if kind not in self._in_steps:
            self._in_steps[kind] = sorted((op for op in self.operations_of(kind) if op.step), key=_position)
        operations = self._in_steps[kind]
        return operations[bisect_left(operations, start.position, key=_position) :] if start else []

    def has_before(self, step: Step, kind: str) -> bool:
        return any(_position(first) < step.position for first in self.operations_from(self.steps[0], kind)[:1])

    @lazy
    def roles(self) -> Roles:
        return Roles(self.entry, self.operations_of("launch"), self.lexicon)

    @lazy
    def defined_roles(self) -> frozenset[str]:
        defining = (one for kind in ("launch", "ownership", "role-definition") for one in self.remarks(kind))
        return frozenset((self.roles.lead, *(name for mention in defining for name in mention.names)))

    @lazy
    def _launch_at(self) -> dict[Passage | None, Operation]:
        return {launch.passage: launch for launch in reversed(self.roles.launches)}

    def role_at(self, passage: Passage) -> str:
        """Who is addressed by an order that names no actor: a worker in its own file, else the lead."""
        launch = self._launch_at.get(self.followed.get(self.file_of(passage)))
        return self.roles.launched_by(launch) if launch else self.roles.lead

    @lazy
    def _artifacts(self) -> dict[str, dict[str, None]]:
        artifacts: dict[str, dict[str, None]] = defaultdict(dict)
        launches = {
            launch.step or (launch.passage.source, launch.passage.block): launch for launch in self.roles.launches
        }
        for remark in self.remarks("writer"):
            passage = remark.passage
            if launch := launches.get(self.step_of(passage) or (passage.source, passage.block)):
                paths = [name for name in remark.names if self.lexicon.is_a(name, "@path")]
                artifacts[self.roles.launched_by(launch)][paths[0] if paths else "its output"] = None
        return artifacts

    def written_by(self, role: str) -> list[str]:
        return list(self._artifacts.get(role, ()))
