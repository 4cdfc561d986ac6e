"""The flow graph as a picture: a box for each step, a lane for each role, and the handlers beside them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath

from forwardtest.graph import flow
from forwardtest.graph.building import flow_of
from forwardtest.graph.flow import CALLS, RETURNS, EdgeKind, NodeKind
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import PartKind
from forwardtest.model.verdicts import UNSAFE
from forwardtest.report.quoting import place_of, tidy
from forwardtest.report.results import Result
from forwardtest.sources.lazy import lazy

HANDLER_LANE = "on a fault"
_TAGS = {"verify": "gate", "repeat": "loop", "outward": "outward effect"}


@dataclass
class Node:
    """One box."""

    id: str
    kind: str  # step, worker or handler
    lane: str
    row: int
    label: str
    path: str
    line: int
    tags: list[str] = field(default_factory=list)
    scenarios: list[str] = field(default_factory=list)  # that strike a step, or that a handler answers


@dataclass(frozen=True)
class Edge:
    """One arrow."""

    source: str
    target: str
    kind: str  # next, branch, jump, loop, calls, delegates, forks, returns or fault


@dataclass
class Diagram:
    """One procedure's picture."""

    path: str
    lanes: list[str]
    nodes: list[Node]
    edges: list[Edge]


def draw(procedure: Procedure, results: list[Result]) -> Diagram:
    return _Drawing(procedure).finish(results)


class _Drawing:
    """Merges the nodes of each step into one box, and keeps the edges between boxes."""

    def __init__(self, procedure: Procedure) -> None:
        self._procedure, self._flow = procedure, flow_of(procedure)
        self._boxes: dict[object, Node] = {}
        self._box_of: dict[flow.Node, Node] = {}
        self._edges: dict[Edge, None] = {}
        self._rows = 0
        self._roles_with_files = {procedure.worker_at(step.passage) for step in procedure.all_steps}

    def finish(self, results: list[Result]) -> Diagram:
        reachable = self._flow.reachable
        for node in self._flow.graph:
            # Rules that stand apart from the steps are drawn only where a jump leads to them.
            if self._is_drawn(node) and (node in reachable or self._is_entry_step(node)):
                self._add(node)
        for node, box in self._box_of.items():
            for target, kind in self._boxes_after(node):
                if target is None:
                    box.tags += ["exit"] * ("exit" not in box.tags)
                elif target is not box and not (kind in ("delegates", "forks") and target.lane == box.lane):
                    self._edges[Edge(box.id, target.id, kind)] = None
        for result in results:
            self._draw_fault(result)
        nodes = list(self._boxes.values()) or [self._outside_steps()]
        lanes = sorted(dict.fromkeys(node.lane for node in nodes), key=lambda lane: lane == HANDLER_LANE)
        return Diagram(self._procedure.entry.path, lanes, nodes, list(self._edges))

    def _is_entry_step(self, node: flow.Node) -> bool:
        return node.step is not None and self._procedure.file_of(node.passage) is self._procedure.entry

    def _is_drawn(self, node: flow.Node) -> bool:
        if node.kind is NodeKind.START:
            return node.step is not None  # a worker with no instructions here
        if node.role in self._roles_with_files and self._procedure.file_of(node.passage).part_at(
            node.passage, PartKind.PROMPT
        ):
            return False  # its own steps say more than the prompt that starts it
        if node.kind is NodeKind.WORK and not node.step:
            return (
                bool(node.operations)
                or node.passage in self._procedure.handoffs
                or any(one.transfer for one in self._flow.edges_to(node))
            )
        return node.kind is NodeKind.WORK or (node.kind is NodeKind.RESUME and node.step is not None)

    def _add(self, node: flow.Node) -> None:
        procedure, passage = self._procedure, node.passage
        file, is_lead = procedure.file_of(passage), node.role == procedure.roles.lead
        prompt, heading = file.part_at(passage, PartKind.PROMPT), passage if passage.level else passage.heading()
        key: object
        if node.kind is NodeKind.START or (prompt and prompt.anchor and not is_lead):
            place = prompt.anchor if prompt and prompt.anchor else passage
            key, label = (node.step or place, node.role), place_of(place)["text"]
        elif node.step:
            key, place, label = (node.step, node.role), node.step.passage, tidy(node.step.title)
        else:
            place = heading or passage
            key, label = (heading or file, node.role), tidy(heading.text if heading else PurePath(file.path).name)
        if key not in self._boxes:
            last = next(reversed(self._boxes.values()), None)
            self._rows += bool(last) and (
                is_lead or (last is not None and last.kind == "worker" and last.lane == node.role)
            )
            self._box(key, "step" if is_lead else "worker", node.role, self._rows, label, file.path, place.line)
        box = self._box_of[node] = self._boxes[key]
        tags = (_TAGS[operation.kind] for operation in node.operations if operation.kind in _TAGS)
        box.tags = list(dict.fromkeys([*box.tags, *tags]))

    def _box(self, key: object, kind: str, lane: str, row: int, label: str, path: str, line: int) -> Node:
        return self._boxes.setdefault(key, Node(f"n{len(self._boxes)}", kind, lane, row, label, path, line))

    def _boxes_after(self, node: flow.Node) -> Iterator[tuple[Node | None, str]]:
        """Each box that comes next, through any nodes that have none, and how. None stands for the exit."""
        pending = [(edge, _arrow(edge) or "next") for edge in self._flow.edges_from(node)]
        seen = set()
        while pending:
            edge, kind = pending.pop()
            target = edge.target
            if edge.kind in RETURNS and target not in self._flow.reachable:
                continue
            if edge.resume and edge.resume not in self._box_of:
                pending += [
                    (onward, _arrow(onward) or "next")
                    for onward in self._flow.edges_from(edge.resume)
                    if target.role != node.role
                ]
            if target in self._box_of or target.kind is NodeKind.EXIT:
                yield self._box_of.get(target), kind
            elif (target, kind) not in seen:
                seen.add((target, kind))
                pending += [
                    (onward, kind if kind != "next" else _arrow(onward) or kind)
                    for onward in self._flow.edges_from(target)
                ]

    def _outside_steps(self) -> Node:
        procedure = self._procedure
        label = "Outside the numbered steps" if procedure.steps else "The whole file"
        return self._box(None, "step", procedure.roles.lead, self._rows + 1, label, procedure.entry.path, 1)

    @lazy
    def _box_at(self) -> dict[tuple[str, int], Node]:
        """By the path and line of each place where a fault can strike."""
        places = [*(node.passage for node in self._box_of), *(one.passage for one in self._procedure.operations)]
        nodes = {(place.source.path, place.line): self._flow.node_at(place) for place in reversed(places)}
        return {place: self._box_of[node] for place, node in nodes.items() if node and node in self._box_of}

    def _draw_fault(self, result: Result) -> None:
        for site in result.sites:
            step = self._box_at.get((site.path, site.line)) or self._outside_steps()
            step.scenarios += [result.scenario] * (result.scenario not in step.scenarios)
            if response := site.response:
                handler = self._box(
                    response, "handler", HANDLER_LANE, step.row, response.text, response.path, response.line
                )
                handler.scenarios += [result.scenario] * (result.scenario not in handler.scenarios)
                handler.tags += ["unsafe"] * (site.verdict == UNSAFE and not handler.tags)
                self._edges[Edge(step.id, handler.id, "fault")] = None


def _arrow(edge: flow.Edge) -> str | None:
    """What a picture calls an edge. None for one that only falls through."""
    if edge.kind in CALLS:
        return (
            "forks" if edge.kind is EdgeKind.FORK else "calls" if edge.source.role == edge.target.role else "delegates"
        )
    if edge.kind in RETURNS:
        return "returns"
    return None if edge.kind in (EdgeKind.NEXT, EdgeKind.EXIT) else edge.kind.value
