"""A procedure: an entry file, the files that it leads to, and the files that it inherits."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from forwardtest.documents.model import Passage
from forwardtest.graph.flow import Flow
from forwardtest.graph.library import File
from forwardtest.graph.links import Link
from forwardtest.graph.operations import Operation, operations_in
from forwardtest.graph.roles import Roles
from forwardtest.graph.steps import Step, find_steps
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.model import Mention, Reading
from forwardtest.sources.files import Source


@dataclass(eq=False)
class Procedure:
    entry: File
    lexicon: Lexicon
    followed: dict[File, Passage] = field(default_factory=dict)  # with the entry's passage that leads to each
    inherited: list[File] = field(default_factory=list)  # nearest first
    unread: list[Link] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @property
    def own_files(self) -> list[File]:
        return [self.entry, *self.followed]

    @property
    def files(self) -> list[File]:
        return [*self.own_files, *self.inherited]

    @cached_property
    def _files_by_source(self) -> dict[Source, File]:
        return {file.document.source: file for file in self.files}

    def file_of(self, passage: Passage) -> File:
        return self._files_by_source[passage.source]

    def reading_of(self, passage: Passage) -> Reading:
        return self.file_of(passage).readings[passage.index]

    @cached_property
    def steps(self) -> list[Step]:
        return find_steps(self.entry)

    def step_of(self, passage: Passage) -> Step | None:
        """A followed file belongs to the step that leads to it."""
        place = self.followed.get(self.file_of(passage), passage)
        position = bisect_right(self.steps, place.index, key=lambda step: step.passage.index) - 1
        return self.steps[position] if position >= 0 and self.steps[position].holds(place) else None

    @cached_property
    def _remarks(self) -> dict[str, list[Mention]]:
        by_kind = defaultdict(list)
        for file in self.files:
            for mention in file.mentions:
                if not mention.is_negated:
                    by_kind[mention.kind].append(mention)
        return by_kind

    def remarks(self, kind: str) -> list[Mention]:
        return self._remarks[kind]

    @cached_property
    def operations(self) -> list[Operation]:
        kinds = self.lexicon.groups["operations"]
        return [
            found for file in self.own_files if file.is_english for found in operations_in(file, kinds, self.step_of)
        ]

    def operations_of(self, *kinds: str) -> list[Operation]:
        return [operation for operation in self.operations if operation.kind in kinds]

    @cached_property
    def roles(self) -> Roles:
        return Roles(self.entry, self.operations_of("launch"), self.lexicon)

    def role_at(self, passage: Passage) -> str:
        """Who is addressed by an order that names no actor: a worker in its own file, else the lead."""
        handed_at = self.followed.get(self.file_of(passage))
        launch = next((launch for launch in self.roles.launches if launch.passage is handed_at), None)
        return self.roles.launched_by(launch) if launch else self.roles.lead

    @cached_property
    def flow(self) -> Flow:
        flow = Flow(self.steps, self.operations)
        launches = {
            launch.step or (launch.passage.source, launch.passage.block): launch for launch in self.roles.launches
        }
        for remark in self.remarks("writer"):
            passage = remark.passage
            if launch := launches.get(self.step_of(passage) or (passage.source, passage.block)):
                paths = [name for name in remark.names if self.lexicon.is_a(name, "@path")]
                flow.add_writer(self.roles.launched_by(launch), paths[0] if paths else "its output")
        return flow
