"""A procedure: an entry file, the files that it leads to, and the files that it inherits."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from forwardtest.documents.model import Passage
from forwardtest.graph.destinations import Destinations
from forwardtest.graph.links import BUILT_IN, OWN_PROCEDURE, Link
from forwardtest.graph.roles import UNNAMED_WORKER, Roles
from forwardtest.model.annotations import (
    BY_NAME,
    Confidence,
    Destination,
    Fact,
    Operation,
    Part,
    PartKind,
    Step,
    holding,
)
from forwardtest.model.file import File
from forwardtest.sources.files import Source
from forwardtest.sources.lazy import lazy


class FactPlaces(NamedTuple):
    """Where the facts of one kind stand."""

    paragraphs: set[tuple[Source, int]]
    steps: set[Step]
    text: str  # of them all, in lower case


@dataclass(eq=False)
class Procedure:
    """The files of one procedure, and which step and role each passage belongs to. flow.py adds the order."""

    entry: File
    followed: dict[File, Link] = field(default_factory=dict)  # with the link that first leads to each
    links: dict[Link, File] = field(default_factory=dict)  # every link to a file that was read
    inherited: list[File] = field(default_factory=list)  # nearest first
    unread: list[Link] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    _facts: dict[str, list[Fact]] = field(default_factory=dict)
    _fact_places: dict[str, FactPlaces] = field(default_factory=dict)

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

    # Hand-offs

    @lazy
    def handoffs(self) -> dict[Passage, list[Link]]:
        """The links by which a passage hands work to a file that was read."""
        links = defaultdict(list)
        for link, file in self.links.items():
            if self._is_handoff(link, file) and file.annotations.is_english and file not in self._inherited:
                links[link.passage].append(link)
        return dict(links)

    def _is_handoff(self, link: Link, file: File) -> bool:
        """A stub that only says to read a workflow means to have it carried out."""
        if file is self.entry:
            return link.reference.hands_over and not link.reference.returns  # "go back to SKILL.md"
        is_stub = self.file_of(link.passage) is self.entry and not self.steps and self._files_entry_reads == 1
        is_workflow = file.annotations.steps or any(one.hands_over for one in file.annotations.references)
        return (
            link.reference.hands_over
            or bool(link.worker)
            or (link.reference.is_needed and is_stub and bool(is_workflow))
        )

    @lazy
    def _files_entry_reads(self) -> int:
        return sum(one.is_needed for one in self.entry.annotations.references)

    @lazy
    def _inherited(self) -> set[File]:
        return set(self.inherited)

    @lazy
    def carried_out(self) -> dict[File, Link | None]:
        """The files that are carried out, and not only read, each with its first hand-off in a step, if any."""
        from_file: dict[File, list[Link]] = defaultdict(list)
        for passage, links in self.handoffs.items():
            from_file[self.file_of(passage)] += links
        found: dict[File, Link | None] = {self.entry: None}
        for holder in self.own_files:  # a file that is only read may still say to carry another out
            for link in sorted(from_file[holder], key=lambda link: not holder.step_at(link.passage)):
                found.setdefault(self.links[link], link)
        return found

    def named_scope(self, passage: Passage) -> File | None:
        """The subagent, skill or command, called by name, that holds the passage. Its rules are its own."""
        return self._named_scopes.get(self.file_of(passage))

    @lazy
    def _named_scopes(self) -> dict[File, File | None]:
        scopes: dict[File, File | None] = {}
        for file, link in self.followed.items():
            scopes[file] = file if link.way in BY_NAME else scopes.get(self.file_of(link.passage))
        return scopes

    # Steps

    @property
    def steps(self) -> tuple[Step, ...]:
        """Those of the entry file's main procedure."""
        return self.entry.annotations.steps

    @lazy
    def all_steps(self) -> list[Step]:
        """Those of every file that is carried out."""
        return [step for file in self.carried_out for step in file.annotations.steps or self._whole(file)]

    def step_of(self, passage: Passage) -> Step | None:
        """A file that is only read belongs to the step that says to read it."""
        file = self.file_of(passage)
        if file not in self.carried_out:
            return self._steps_that_read.get(file)
        step = holding(file.annotations.steps, passage)
        if not step and file.part_at(passage, PartKind.MODE):
            step = file.step_at(passage)
        if not step and not file.part_at(passage, PartKind.ASIDE):
            step = next(iter(self._whole(file)), None)
        return step

    def place_in_run(self, passage: Passage) -> Passage:
        """The passage itself, or if its file is only read, the one that says to read it."""
        while (file := self.file_of(passage)) not in self.carried_out and file in self.followed:
            passage = self.followed[file].passage
        return passage

    def _whole(self, file: File) -> tuple[Step, ...]:
        return (self._whole_files[file],) if file in self._whole_files else ()

    @lazy
    def _whole_files(self) -> dict[File, Step]:
        """A file with no steps of its own is one step of the procedure that hands work to it."""
        steps = {}
        for file in self.carried_out:
            passages = file.document.passages
            if file is not self.entry and passages and not file.annotations.steps:
                title = next((one.text for one in passages if one.level), PurePath(file.path).name)
                steps[file] = Step(
                    passage=passages[0], position=0, number="", title=title, last_index=len(passages) - 1
                )
        return steps

    @lazy
    def _steps_that_read(self) -> dict[File, Step | None]:
        steps: dict[File, Step | None] = {}
        for file, link in self.followed.items():
            reader = self.file_of(link.passage)
            steps[file] = self.step_of(link.passage) if reader in self.carried_out else steps.get(reader)
        return steps

    def destination(self, destination: Destination, source: Passage) -> Passage | None:
        """Where a step or a section starts, as it is named from `source`."""
        return self._destinations.find(destination, self.file_of(source), source)

    @lazy
    def _destinations(self) -> Destinations:
        return Destinations(list(self.carried_out))

    def mode_of(self, passage: Passage) -> Part | None:
        return self.file_of(passage).part_at(passage, PartKind.MODE)

    # Facts

    def says(self, passage: Passage, kind: str) -> bool:
        return self.file_of(passage).says(passage, kind)

    def facts_at(self, passage: Passage) -> list[Fact]:
        return self.file_of(passage).facts_at(passage)

    def facts(self, kind: str) -> list[Fact]:
        if kind not in self._facts:
            self._facts[kind] = [one for file in self.files for one in file.facts(kind)]
        return self._facts[kind]

    def places_of_facts(self, kind: str) -> FactPlaces:
        if kind not in self._fact_places:
            passages = [fact.passage for fact in self.facts(kind)]
            steps = {step for passage in passages if (step := self.step_of(passage)) and step.holds(passage)}
            text = "\n".join({passage.text.lower() for passage in passages})
            self._fact_places[kind] = FactPlaces({(one.source, one.block) for one in passages}, steps, text)
        return self._fact_places[kind]

    # Operations

    @lazy
    def operations(self) -> list[Operation]:
        """Of its own files, in reading order."""
        files = (file for file in self.own_files if file.annotations.is_english)
        return [one for file in files for one in sorted(self._operations_in(file), key=lambda one: one.passage.index)]

    def _operations_in(self, file: File) -> Iterator[Operation]:
        """What was read, with what only the other files or the order of the steps can show."""
        loops: set[Passage] = set()
        jumps: set[Passage] = set()
        for transfer in file.annotations.transfers:
            start = transfer.destination and self.destination(transfer.destination, transfer.passage)
            if start and start.source is transfer.passage.source:
                (loops if start.index <= transfer.passage.index else jumps).add(transfer.passage)
        launches = {passage: names for passage, names in self._agents.items() if passage.source is file.document.source}
        for operation in file.annotations.operations:
            if operation.kind == "repeat" and operation.passage in jumps and "step" in operation.text.lower():
                continue  # only a jump back makes a loop
            loops -= {operation.passage} if operation.kind == "repeat" else set()
            if operation.kind == "launch":
                launches.pop(operation.passage, None)
            yield operation
        yield from (Operation(passage=passage, kind="repeat", confidence=Confidence.MEDIUM) for passage in loops)
        for passage, names in launches.items():
            words = tuple(word for name in names for word in (name, *name.split("-")))
            yield Operation(passage=passage, kind="launch", names=words, label=names[0])

    def operations_of(self, kind: str) -> list[Operation]:
        return self._operations_by_kind.get(kind, [])

    @lazy
    def _operations_by_kind(self) -> dict[str, list[Operation]]:
        operations = defaultdict(list)
        for operation in self.operations:
            operations[operation.kind].append(operation)
        return operations

    # Roles

    @lazy
    def _agents(self) -> dict[Passage, list[str]]:
        agents = defaultdict(list)
        for link in (*self.links, *self.unread):
            if link.worker and link.why_unread not in (BUILT_IN, OWN_PROCEDURE):
                agents[link.passage].append(link.worker)
        return dict(agents)

    @lazy
    def roles(self) -> Roles:
        launches = self.operations_of("launch")
        # "Launch a subagent:" and the call below it are one launch, of the agent that the call names.
        in_step = {self.step_of(passage): names for passage, names in reversed(self._agents.items())}
        unnamed = (one.passage for one in launches if one.label in ("", UNNAMED_WORKER))
        implied = {passage: in_step[step] for passage in unnamed if (step := self.step_of(passage)) and step in in_step}
        return Roles(self.entry, launches, implied | self._agents)

    @lazy
    def defined_roles(self) -> frozenset[str]:
        defining = (one for kind in ("launch", "ownership", "role-definition") for one in self.facts(kind))
        return frozenset(
            (self.roles.lead, *self.roles.worker_words, *(name for fact in defining for name in fact.names))
        )

    @lazy
    def _launch_at(self) -> dict[Passage | None, Operation]:
        return {launch.passage: launch for launch in reversed(self.roles.launches)}

    def launch_of(self, prompt: Part) -> Operation | None:
        """The launch that gives a worker this prompt."""
        if prompt.anchor:
            return self._launch_at.get(prompt.anchor)
        launches = [one for one in self.roles.launches if not prompt.holds(one.passage)]
        return next((one for one in launches if set(one.names).intersection(prompt.names)), next(iter(launches), None))

    def role_at(self, passage: Passage) -> str:
        """Who is addressed by an order that names no actor: a worker in its own prompt or file, else the lead."""
        return self.worker_at(passage) or self.roles.lead

    def worker_at(self, passage: Passage) -> str | None:
        """The worker whose prompt or file the passage is part of."""
        return self._prompted(passage) or self._workers_of_files.get(self.file_of(passage))

    def _prompted(self, passage: Passage) -> str | None:
        prompt = self.file_of(passage).part_at(passage, PartKind.PROMPT)
        launch = self.launch_of(prompt) if prompt else None
        return self.roles.launched_by(launch) if launch else None

    @lazy
    def _workers_of_files(self) -> dict[File, str | None]:
        workers: dict[File, str | None] = {}
        for file, first_link in self.followed.items():
            link = self.carried_out.get(file) or first_link
            launch = self._launch_at.get(link.passage) if link.reference.hands_over else None
            if link.worker:
                workers[file] = self.roles.named(link.worker)
            elif launch:
                workers[file] = self.roles.launched_by(launch)
            else:
                workers[file] = self._prompted(link.passage) or workers.get(self.file_of(link.passage))
        return workers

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
        for write in self.operations_of("write"):
            paths = [name for name in write.names if "." in name]
            if paths and (worker := self.worker_at(write.passage)):
                artifacts[worker][paths[0]] = None
        return artifacts

    def written_by(self, role: str) -> list[str]:
        return list(self._artifacts.get(role, ()))
