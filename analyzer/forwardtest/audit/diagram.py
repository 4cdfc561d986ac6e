"""A procedure as a picture's nodes and edges: a lane for each role, a row for each step."""

from dataclasses import dataclass, field

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Step
from forwardtest.model.verdicts import UNSAFE
from forwardtest.report.quoting import place_of
from forwardtest.report.results import Result
from forwardtest.simulation.episodes import jump_target
from forwardtest.sources.secrets import mask_secrets

HANDLER_LANE = "on a fault"
_TAGS = {"verify": "gate", "repeat": "loop", "outward": "outward effect"}


@dataclass
class Node:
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
    source: str
    target: str
    kind: str  # next, delegates, jump, loop or fault


@dataclass
class Diagram:
    path: str
    lanes: list[str]
    nodes: list[Node]
    edges: list[Edge]


def draw(procedure: Procedure, results: list[Result]) -> Diagram:
    return _Drawing(procedure).finish(results)


class _Drawing:
    def __init__(self, procedure: Procedure) -> None:
        self.procedure = procedure
        self.nodes: dict[object, Node] = {}
        self.edges: dict[Edge, None] = {}
        self.passages = {(file.path, p.line): p for file in procedure.files for p in reversed(file.document.passages)}
        lead, path = procedure.roles.lead, procedure.entry.path
        for row, step in enumerate(procedure.steps):
            node = self._node(step, "step", lead, row, mask_secrets(step.title), path, step.passage.line)
            if row:
                self._join(self.nodes[procedure.steps[row - 1]], node, "next")

    def _node(self, key: object, kind: str, lane: str, row: int, label: str, path: str, line: int) -> Node:
        return self.nodes.setdefault(key, Node(f"n{len(self.nodes)}", kind, lane, row, label, path, line))

    def _join(self, source: Node, target: Node, kind: str) -> None:
        self.edges[Edge(source.id, target.id, kind)] = None

    def _step_node(self, step: Step | None) -> Node:
        procedure = self.procedure
        label = "Outside the numbered steps" if procedure.steps else "The whole file"
        return self._node(step, "step", procedure.roles.lead, len(procedure.steps), label, procedure.entry.path, 1)

    def _is_drawn(self, passage: Passage) -> bool:
        """An overview only announces what the steps do."""
        return not self.procedure.steps or self.procedure.step_of(passage) is not None

    def finish(self, results: list[Result]) -> Diagram:
        self._draw_operations()
        self._draw_jumps()
        for result in results:
            self._draw_fault(result)
        nodes = list(self.nodes.values()) or [self._step_node(None)]
        lanes = sorted(dict.fromkeys(node.lane for node in nodes), key=lambda lane: lane == HANDLER_LANE)
        return Diagram(self.procedure.entry.path, lanes, nodes, list(self.edges))

    def _draw_operations(self) -> None:
        for operation in self.procedure.operations:
            if operation.kind not in ("launch", *_TAGS) or not self._is_drawn(operation.passage):
                continue
            step = self._step_node(self.procedure.step_of(operation.passage))
            if operation.kind == "launch":
                role, place = self.procedure.roles.launched_by(operation), place_of(operation.passage)
                worker = self._node(
                    (step.id, role), "worker", role, step.row, place["text"], place["path"], place["line"]
                )
                self._join(step, worker, "delegates")
            elif _TAGS[operation.kind] not in step.tags:
                step.tags.append(_TAGS[operation.kind])

    def _draw_jumps(self) -> None:
        for action in self.procedure.entry.annotations.jumps:
            step = self.procedure.step_of(action.passage)
            if step and (target := jump_target(self.procedure, action)):
                source, destination = self.nodes[step], self.nodes[target]
                if destination.row != source.row + 1:
                    self._join(source, destination, "jump" if destination.row > source.row else "loop")

    def _draw_fault(self, result: Result) -> None:
        for site in result.sites:
            passage = self.passages.get((site.path, site.line))
            step = self._step_node(self.procedure.step_of(passage) if passage else None)
            step.scenarios += [result.scenario] * (result.scenario not in step.scenarios)
            if response := site.response:
                handler = self._node(
                    response, "handler", HANDLER_LANE, step.row, response.text, response.path, response.line
                )
                handler.scenarios += [result.scenario] * (result.scenario not in handler.scenarios)
                handler.tags += ["unsafe"] * (site.verdict == UNSAFE and not handler.tags)
                self._join(step, handler, "fault")
