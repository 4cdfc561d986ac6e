"""Build a procedure's flow graph from its annotations.

Each file is cut into *routines*, which are followed from top to bottom: its main path, each worker's prompt, and each
section off the path. Fall-through joins the nodes of a routine. Calls and jumps then join the routines.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.flow import Edge, EdgeKind, Flow, Node, NodeKind
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import ALWAYS, BY_NAME, Guard, Part, PartKind, Step, Transfer, When, holding
from forwardtest.model.file import File
from forwardtest.sources.lazy import lazy

_LAST = 10**9  # sorts after any passage
_FLOWS: WeakKeyDictionary[Procedure, Flow] = WeakKeyDictionary()


def flow_of(procedure: Procedure) -> Flow:
    """Built when it is first wanted, since many commands never need it."""
    if procedure not in _FLOWS:
        _FLOWS[procedure] = _Builder(procedure).build()
    return _FLOWS[procedure]


@dataclass(eq=False)
class _Routine:
    """Passages that one role follows in order."""

    start: Node
    end: Node
    nodes: list[Node] = field(default_factory=list)


@dataclass(frozen=True)
class _Handoff:
    """Work that a passage gives to another routine."""

    callee: _Routine
    guard: Guard
    returns: bool = True


class _Builder:
    """Builds one flow graph."""

    def __init__(self, procedure: Procedure) -> None:
        self._procedure = procedure
        self._edges: list[Edge] = []
        self._places: dict[Node, tuple[int, ...]] = {}  # sorts the nodes into reading order
        self._work: dict[Passage, Node] = {}
        self._routines: dict[File | Part | Passage, _Routine] = {}
        self._transfers: dict[Passage, list[Transfer]] = defaultdict(list)
        self._prompts: dict[Passage, list[Part]] = defaultdict(list)
        self._file_places: dict[File, tuple[int, ...]] = {}
        self._landings: dict[Transfer, Passage] = {}

    def build(self) -> Flow:
        procedure = self._procedure
        files = [file for file in procedure.own_files if file in procedure.carried_out and file.document.passages]
        self._place_files()
        anchor = next(iter(procedure.entry.document.passages), None) or _nothing(procedure.entry)
        self._exit = self._node(NodeKind.EXIT, anchor, procedure.roles.lead, (_LAST,))
        main = self._routine(procedure.entry, anchor)
        events = self._events(files)
        for file in files:
            self._routine(file, file.document.passages[0])
            for passage in sorted(events[file], key=lambda passage: passage.index):
                self._add_work(file, passage)
        self._attach_annotations(files)
        for routine in list(self._routines.values()):
            self._join(routine)
        entered = {edge.target for edge in self._edges if edge.resume}
        onward = {edge.source for edge in self._edges if edge.source.kind is NodeKind.END}
        for routine in self._routines.values():
            if routine is main or (routine.start not in entered and routine.end not in onward):
                self._edges.append(Edge(routine.end, self._exit, EdgeKind.EXIT))
        nodes = sorted(self._places, key=self._places.__getitem__)
        for rank, node in enumerate(nodes):
            node.rank = rank
        read_at = {one.passage: self._work.get(procedure.place_in_run(one.passage)) for one in procedure.operations}
        return Flow(main.start, self._exit, nodes, self._edges, {**read_at, **self._work})

    # Nodes

    def _place_files(self) -> None:
        """Each file goes where it is first called, after the files that were read before it."""
        procedure = self._procedure
        self._file_places[procedure.entry] = ()
        for number, (file, first_link) in enumerate(procedure.followed.items()):
            link = procedure.carried_out.get(file) or first_link
            link = link if procedure.file_of(link.passage) in self._file_places else first_link
            self._file_places[file] = (*self._place_of(link.passage), number)

    def _place_of(self, passage: Passage) -> tuple[int, ...]:
        return *self._file_places[self._procedure.file_of(passage)], passage.index

    def _node(self, kind: NodeKind, passage: Passage, role: str, place: tuple[int, ...]) -> Node:
        node = Node(kind, passage, role)
        self._places[node] = place
        return node

    def _routine(self, key: File | Part | Passage, first: Passage) -> _Routine:
        if key not in self._routines:
            role, place = self._procedure.role_at(first), self._place_of(first)
            start = self._node(NodeKind.START, first, role, place)
            end = self._node(NodeKind.END, first, role, (*place[:-1], _LAST))
            start.end = end
            self._routines[key] = _Routine(start, end)
        return self._routines[key]

    def _events(self, files: list[File]) -> dict[File, set[Passage]]:
        """The passages that get a node. Prose that does nothing gets none, so that adding some changes no path."""
        procedure = self._procedure
        passages = {*procedure.handoffs, *(one.passage for one in procedure.operations)}
        passages = set(map(procedure.place_in_run, passages))
        passages.update(step.passage for step in procedure.all_steps)
        for file in files:
            read = file.annotations
            entries = (*read.sites, *read.handlers, *read.orders, *read.transfers, *read.parts, *file.facts("gate"))
            passages.update(entry.passage for entry in entries)
            passages.update(step.passage for run in read.other_steps for step in run)
            for transfer in read.transfers:
                self._transfers[transfer.passage].append(transfer)
                if transfer.destination and (start := procedure.destination(transfer.destination, transfer.passage)):
                    self._landings[transfer] = start
            for handler in read.handlers:
                jumps = (action for action in handler.actions if action.destination)
                passages.update(
                    filter(
                        None, (procedure.destination(one.destination, one.passage) for one in jumps if one.destination)
                    )
                )
                passages.update(handler.passages)
        events: dict[File, set[Passage]] = defaultdict(set)
        for passage in (*passages, *self._landings.values()):
            events[procedure.file_of(passage)].add(passage)
        return events

    def _add_work(self, file: File, passage: Passage) -> None:
        key = self._routine_key(file, passage)
        routine = self._routine(key, passage)
        if isinstance(key, Part) and not routine.nodes and (launch := self._launch_of(key)):
            self._prompts[launch].append(key)
        node = self._node(NodeKind.WORK, passage, self._procedure.role_at(passage), self._place_of(passage))
        node.step, node.end = self._procedure.step_of(passage), routine.end
        routine.nodes.append(node)
        self._work[passage] = node

    def _launch_of(self, part: Part) -> Passage | None:
        launch = self._procedure.launch_of(part) if part.kind is PartKind.PROMPT else None
        return launch.passage if launch else None

    def _routine_key(self, file: File, passage: Passage) -> File | Part | Passage:
        prompt = file.part_at(passage, PartKind.PROMPT)
        if prompt and self._launch_of(prompt):
            return prompt
        if aside := file.part_at(passage, PartKind.ASIDE):
            is_next_file = any(link.way not in BY_NAME for link in self._procedure.handoffs.get(passage, ()))
            if not (is_next_file and not file.says(aside.passage, "recovery-topic")):
                return aside
        steps = file.annotations.steps
        if not steps or holding(steps, passage) or file.part_at(passage, PartKind.MODE):
            return file
        # An include, or the "Next" at the foot of a step file. A list of the workers that the steps launch is not.
        links = self._procedure.handoffs.get(passage, ())
        if not file.step_at(passage) and any(
            self._procedure.carried_out[self._procedure.links[link]] is link for link in links
        ):
            return file
        return passage if passage.level else passage.heading() or file.document.passages[0]

    def _attach_annotations(self, files: list[File]) -> None:
        for operation in self._procedure.operations:
            if node := self._work.get(operation.passage):
                node.operations.append(operation)
        for order in (order for file in files for order in file.annotations.orders):
            self._work[order.passage].orders.append(order)

    # Edges

    def _join(self, routine: _Routine) -> None:
        """Fall through from each node to the next. The modes of a group start from one place, and meet again."""
        open_ends = [routine.start]
        before_modes: list[Node] = []
        after_modes: list[Node] = []
        mode: Part | None = None
        for position, node in enumerate([*routine.nodes, routine.end]):
            entered = self._procedure.mode_of(node.passage) if node.kind is NodeKind.WORK else None
            if entered and entered.passage is node.passage:
                if mode and mode.anchor is entered.anchor:
                    after_modes += open_ends
                else:
                    before_modes, after_modes = open_ends + after_modes, []
                mode, guard = entered, Guard(When.MODE, entered.names[0])
                self._edges += [Edge(source, node, EdgeKind.BRANCH, guard) for source in before_modes]
            else:
                if mode and not entered and (node is routine.end or not self._has_later_mode(mode, node)):
                    mode, open_ends, after_modes = None, open_ends + after_modes, []
                self._edges += [Edge(source, node, EdgeKind.NEXT) for source in open_ends]
            if node is not routine.end:
                open_ends = self._leave(node, routine, routine.nodes[position - 1] if position else None)

    def _has_later_mode(self, mode: Part, node: Node) -> bool:
        parts = self._procedure.file_of(mode.passage).annotations.parts
        return any(
            part.anchor is mode.anchor and part.passage.index > node.passage.index
            for part in parts
            if part.kind is PartKind.MODE
        )

    def _leave(self, node: Node, routine: _Routine, previous: Node | None) -> list[Node]:
        """Add the node's calls and jumps. Returns the node from which the run falls through, if it does."""
        last, falls_through = node, True
        is_parallel = self._is_parallel(node)
        for number, handoff in enumerate(self._handoffs(node)):
            if handoff.returns and not self._is_earlier(handoff.callee, node):
                last = self._call(last, handoff, is_parallel, (*self._places[node], _LAST, number))
            else:
                self._jump(last, handoff.callee.start, handoff.guard)
                if not self._is_earlier(handoff.callee, node):
                    self._edges.append(Edge(handoff.callee.end, routine.end, EdgeKind.NEXT))
                falls_through &= handoff.guard != ALWAYS
        for transfer in self._transfers.get(node.passage, ()):
            landing = self._work.get(self._landings[transfer]) if transfer in self._landings else None
            if landing:
                self._jump(last, landing, transfer.guard, transfer)
            elif not transfer.destination:
                # A worker that stops goes back to whoever launched it.
                way_out = self._exit if node.role == self._procedure.roles.lead else routine.end
                self._edges.append(Edge(last, way_out, EdgeKind.EXIT, transfer.guard, transfer=transfer))
            falls_through &= not ((landing or not transfer.destination) and self._leaves_no_case(transfer, previous))
        return [last] if falls_through else []

    def _leaves_no_case(self, transfer: Transfer, previous: Node | None) -> bool:
        """Whether every run that gets here takes it: it has no condition, or it is the last of the cases."""
        before = [*(self._transfers.get(previous.passage, ()) if previous else ()), *self._transfers[transfer.passage]]
        other_modes = {one.guard.mode for one in before if one.guard.when is When.MODE} - {transfer.guard.mode}
        return transfer.guard.when in (When.ALWAYS, When.OTHERWISE) or (
            transfer.guard.when is When.MODE and bool(other_modes)
        )

    def _is_earlier(self, callee: _Routine, node: Node) -> bool:
        """Whether the run came through that file to get here, so that to follow it again is a loop."""
        around = self._places[callee.start][:-1]
        is_file = callee.start.passage.index == 0 and callee.start.passage.source is not node.passage.source
        return is_file and self._places[node][: len(around)] == around

    def _jump(self, source: Node, target: Node, guard: Guard, transfer: Transfer | None = None) -> None:
        is_back = self._places[target] <= self._places[source]
        self._edges.append(Edge(source, target, EdgeKind.LOOP if is_back else EdgeKind.JUMP, guard, transfer=transfer))

    def _call(self, caller: Node, handoff: _Handoff, is_parallel: bool, place: tuple[int, ...]) -> Node:
        resume = self._node(NodeKind.RESUME, caller.passage, caller.role, place)
        resume.step, resume.end = caller.step, caller.end
        is_fork = is_parallel and handoff.callee.start.role != caller.role
        out, back = (EdgeKind.FORK, EdgeKind.JOIN) if is_fork else (EdgeKind.CALL, EdgeKind.RETURN)
        self._edges.append(Edge(caller, handoff.callee.start, out, handoff.guard, resume))
        self._edges.append(Edge(handoff.callee.end, resume, back))
        if handoff.guard != ALWAYS:
            self._edges.append(Edge(caller, resume, EdgeKind.NEXT))
        return resume

    def _handoffs(self, node: Node) -> Iterator[_Handoff]:
        procedure, passage = self._procedure, node.passage
        launches = [one for one in node.operations if one.kind == "launch"]
        guard = launches[0].guard if launches else ALWAYS
        handoffs = [_Handoff(self._routines[prompt], guard) for prompt in self._prompts.get(passage, ())]
        for link in procedure.handoffs.get(passage, ()):
            callee = self._routines.get(procedure.links[link])
            if callee and procedure.links[link] is not procedure.file_of(passage):
                handoffs.append(_Handoff(callee, link.reference.guard, link.reference.returns))
        yield from dict.fromkeys(handoffs)
        described = {handoff.callee.start.role for handoff in handoffs} | self._described_in[node.step]
        workers = [
            *map(procedure.roles.named, procedure.roles.agents.get(passage, ())),
            *map(procedure.roles.launched_by, launches),
        ]
        for worker in dict.fromkeys(workers):
            if worker not in described:
                yield _Handoff(self._worker_without_text(node, worker), guard)

    @lazy
    def _described_in(self) -> dict[Step | None, set[str]]:
        """The workers to which each step gives a prompt or a file, so that its other words add no second launch."""
        procedure = self._procedure
        workers: dict[Step | None, set[str]] = defaultdict(set)
        for passage, links in procedure.handoffs.items():
            texts = (procedure.links[link].document.passages for link in links)
            workers[procedure.step_of(passage)].update(procedure.role_at(text[0]) for text in texts if text)
        for launch, prompts in self._prompts.items():
            workers[procedure.step_of(launch)].update(procedure.role_at(prompt.passage) for prompt in prompts)
        workers[None] = set()
        return workers

    def _worker_without_text(self, launch: Node, role: str) -> _Routine:
        place = (*self._places[launch], -1)
        start, end = (self._node(kind, launch.passage, role, place) for kind in (NodeKind.START, NodeKind.END))
        start.end, start.step = end, launch.step
        self._edges.append(Edge(start, end, EdgeKind.NEXT))
        return _Routine(start, end)

    def _is_parallel(self, node: Node) -> bool:
        around = (node.passage, *(above for above in node.passage.ancestors() if above.level != 1))
        return any(self._procedure.says(passage, "at-once") for passage in around)


def _nothing(file: File) -> Passage:
    """A place for the nodes of an empty file."""
    return Passage(file.document.source, Kind.SENTENCE, "", 0, 0, 1, 1, 0)
