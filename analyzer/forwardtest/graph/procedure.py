"""A procedure: its files, and the graph of its roles, steps and operations."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.library import File, Library
from forwardtest.graph.links import Link, links_of
from forwardtest.graph.steps import Step, find_steps
from forwardtest.language.grammar import Form
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.model import Mention, Reading
from forwardtest.language.words import split_words
from forwardtest.sources.data import load_data
from forwardtest.sources.discovery import Entry, inherited_files
from forwardtest.sources.errors import ForwardtestError

if TYPE_CHECKING:
    from networkx import DiGraph

END = "end"
_SHORT_STEP = 12  # passages
_RECURRING, _RECURRING_SHARE = 5, 0.05  # passages: this many, or this share of a short file


@dataclass(frozen=True, eq=False)
class Operation:
    kind: str
    passage: Passage
    step: Step | None
    text: str
    names: tuple[str, ...]
    context: tuple[str, ...] = ()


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
    def steps(self) -> list[Step]:
        return find_steps(self.entry)

    def file_of(self, passage: Passage) -> File:
        return next(file for file in self.files if file.document.source is passage.source)

    def reading_of(self, passage: Passage) -> Reading:
        return self.file_of(passage).readings[passage.index]

    def step_of(self, passage: Passage) -> Step | None:
        place = self.followed.get(self.file_of(passage), passage)
        return next((step for step in self.steps if step.holds(place)), None)

    @cached_property
    def _remarks(self) -> dict[str, list[Mention]]:
        by_kind: dict[str, list[Mention]] = {}
        for file in self.files:
            for mention in file.mentions:
                if not mention.is_negated:
                    by_kind.setdefault(mention.kind, []).append(mention)
        return by_kind

    def remarks(self, kind: str) -> list[Mention]:
        return self._remarks.get(kind, [])

    @cached_property
    def operations(self) -> list[Operation]:
        kinds = self.lexicon.groups["operations"]
        found = [
            Operation(mention.kind, mention.passage, self.step_of(mention.passage), mention.text, mention.names, self._context(file, mention))
            for file in self.own_files
            for mention in file.mentions
            if f"@{mention.kind}" in kinds and _is_performed(file, mention)
        ]
        often = min(_RECURRING, _RECURRING_SHARE * len(self.entry.readings))
        for topic in load_data("rules/markup.yaml")["passing-topics"]:
            places = {operation.passage for operation in found if operation.kind == topic}
            if len(places) < often and not any(map(_states_purpose, places)):
                found = [operation for operation in found if operation.kind != topic]
        return found

    def _context(self, file: File, mention: Mention) -> tuple[str, ...]:
        """A worker or a tool goes by its name. Anything else may go by any word of its sentence, or of a short step."""
        if mention.kind in ("launch", "use-tool"):
            return mention.context
        step = self.step_of(mention.passage) if file is self.entry else None
        is_short = step and step.last_index - step.passage.index < _SHORT_STEP
        first, last = (step.passage.index, step.last_index) if step and is_short else (mention.passage.index,) * 2
        # Only what comes before a condition: a handler must not vouch for its own subject.
        plain = (r for r in file.readings[first : last + 1] if r.passage is mention.passage or not any(d.conditions for d in r.directives if d.form is not Form.NONE))
        return (*mention.context, *(name for reading in plain for name in reading.names if reading.passage.index <= mention.passage.index + 1))

    def operations_of(self, *kinds: str) -> list[Operation]:
        return [operation for operation in self.operations if operation.kind in kinds]

    @cached_property
    def lead_role(self) -> str:
        """What the entry file calls its reader."""
        if not self.operations_of("launch"):
            return "agent"
        passages = (p for p in self.entry.document.passages if "lead-role" in self.entry.classes(p))
        words = (word.text for passage in passages for word in split_words(passage.text))
        titles = Counter(word for word in words if "@self-title" in self.lexicon.keys_of(word, word, False, False))
        return titles.most_common(1)[0][0] if titles else "agent"

    @cached_property
    def worker_words(self) -> set[str]:
        """Whatever is launched is a role, whatever its name."""
        return {name for launch in self.operations_of("launch") for name in (*launch.names, *launch.context)}

    def is_role(self, actor: str | None) -> bool:
        if actor is None or actor.removesuffix("s") in self.worker_words:
            return True
        return not self.lexicon.keys_of(actor, actor, False, False).isdisjoint(("@role", "@person"))

    def worker_name(self, operation: Operation) -> str:
        """What the text calls the worker that an operation starts or addresses."""
        words = [word.text for word in split_words(operation.text)]
        keys = {word: self.lexicon.keys_of(word, word, False, False) for word in words}
        named = [name for name in operation.names if not {"@verb", "@path"} & self.lexicon.keys_of(name, name, False, False)]
        roles = [word for word in words if not keys[word].isdisjoint(("@role-noun", "@agent-noun", "@other-model"))]
        if roles and roles[0] != "agent" and "@agent-noun" not in keys[roles[0]]:
            return roles[0].removesuffix("s")
        noun = roles[-1].removesuffix("s") if roles else "subagent"
        before_noun = named and named[-1] != noun and f"{named[-1]} " in " ".join(words[-3:])
        return f"{named[-1]} {noun}" if before_noun else noun

    def role_at(self, passage: Passage) -> str:
        """Who is addressed by an order that names no actor."""
        file = self.file_of(passage)
        handed_by = [op for op in self.operations_of("launch") if op.passage is self.followed.get(file)]
        return self.worker_name(handed_by[0]) if handed_by else self.lead_role

    @cached_property
    def flow(self) -> DiGraph[Step | str]:
        """Steps in order, each with its operations, and the jumps that the text allows between them."""
        import networkx  # slow to import, and `--help` does not need it

        graph: DiGraph[Step | str] = networkx.DiGraph()
        for step in self.steps:
            graph.add_node(step, operations=[operation for operation in self.operations if operation.step is step])
        graph.add_node(END, operations=[])
        networkx.add_path(graph, [*self.steps, END])
        return graph

    def route(self, start: Step) -> list[Step]:
        """The steps from `start` to the end of a run in which nothing more goes wrong."""
        import networkx

        return [node for node in networkx.shortest_path(self.flow, start, END) if isinstance(node, Step)]

    def operations_from(self, start: Step) -> list[Operation]:
        return [operation for step in self.route(start) for operation in self.flow.nodes[step]["operations"]]


def _states_purpose(passage: Passage) -> bool:
    return passage.kind is Kind.FIELD or passage.level == 1


def _is_performed(file: File, mention: Mention) -> bool:
    passage = mention.passage
    if mention.kind in load_data("rules/markup.yaml")["topics"]:
        return not mention.is_negated
    if mention.kind in load_data("rules/markup.yaml")["purposes"]:
        return _states_purpose(passage)
    if passage.kind is Kind.FIELD:
        return not passage.text.startswith("description")
    if mention.kind == "repeat" and "user-decides" in file.classes(passage):
        return False  # a loop that waits on the user ends when the user likes
    is_aside = any("aside-title" in file.classes(above) for above in passage.ancestors() if above.level != 1)
    return mention.is_ordered and not mention.is_negated and not is_aside


def assemble(entry: Entry, library: Library, lexicon: Lexicon, follow: bool) -> Procedure:
    procedure = Procedure(library.load(entry.location, lexicon), lexicon)

    def load(link: Link | None, location: Path) -> File | None:
        try:
            file = library.load(location, lexicon)
        except ForwardtestError as error:
            procedure.errors.append(str(error))
            if link:
                procedure.unread.append(replace(link, why_unread="unreadable"))
            return None
        return None if file in procedure.files else file

    for location in inherited_files(entry) if follow else ():
        if file := load(None, location):
            procedure.inherited.append(file)
    pending = procedure.files
    while pending:
        holder = pending.pop(0)
        for link in links_of(holder, entry.root):
            if link.why_unread or not follow:
                procedure.unread.append(replace(link, why_unread=link.why_unread or "not followed"))
            elif file := load(link, link.location):
                if holder in procedure.inherited:
                    procedure.inherited.append(file)
                else:
                    procedure.followed[file] = procedure.followed.get(holder, link.passage)
                pending.append(file)
    read = {file.document.source.location for file in procedure.files}
    procedure.unread = [link for link in procedure.unread if link.location not in read]
    return procedure
