"""Which passages of a procedure come before which, on every path through its flow graph or on some."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from itertools import pairwise
from typing import TYPE_CHECKING

from forwardtest.documents.model import Passage
from forwardtest.graph.building import flow_of
from forwardtest.graph.flow import RETURNS, Edge, EdgeKind, Node, NodeKind
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import When
from forwardtest.sources.files import Source
from forwardtest.sources.lazy import lazy

if TYPE_CHECKING:
    from networkx import DiGraph

# A node, or with True the stretch of text after it, which a run meets only if it does not jump away.
_Point = tuple[Node, bool]


class Order:
    """Answers for any passage, whether or not the flow graph has a node for it."""

    def __init__(self, procedure: Procedure) -> None:
        self._procedure, self.flow = procedure, flow_of(procedure)
        self._in_file: dict[Source, list[Node]] = defaultdict(list)
        for node in sorted(self.flow.graph, key=lambda node: (node.passage.index, node.rank)):
            if node.kind not in (NodeKind.END, NodeKind.EXIT):
                self._in_file[node.passage.source].append(node)
        self._later: dict[_Point, set[_Point]] = {}

    def is_reached(self, passage: Passage) -> bool:
        point = self._point(passage)
        return point is not None and point in self._dominators

    def always_precedes(self, first: Passage, second: Passage) -> bool:
        """Whether every run that gets to `second` has been through `first`."""
        wanted, point = self._point(first), self._point(second)
        if wanted == point:
            return point is not None and first.index <= second.index
        while point is not None and point != wanted:
            point = self._dominators.get(point)
        return point is not None

    def may_precede(self, first: Passage, second: Passage) -> bool:
        """Whether one run can meet `first` and then `second`, with no fault and no loop."""
        from networkx import descendants

        start, end = self._point(first), self._point(second)
        if start is None or start == end:
            return start is not None and first.index < second.index
        if start not in self._later:
            self._later[start] = descendants(self._forward, start)
        return end in self._later[start]

    def jumps(self) -> list[Edge]:
        return [edge for edge in self._edges if edge.kind in (EdgeKind.JUMP, EdgeKind.LOOP)]

    def way_round(self, avoided: Passage, goal: Passage, start: Node) -> list[Edge] | None:
        """The edges of a shortest run from `start` to `goal` without `avoided`, if there is one."""
        from networkx import NetworkXException, restricted_view, shortest_path

        end = self._point(goal)
        try:
            graph = restricted_view(self._graph, [self._point(avoided)], [])
            points = shortest_path(graph, (start, False), end) if end else None
        except NetworkXException:
            return None
        edges = (self._graph.edges[pair].get("edge") for pair in pairwise(points or ()))
        return [edge for edge in edges if edge] if points else None

    def _point(self, passage: Passage) -> _Point | None:
        passage = self._procedure.place_in_run(passage)
        if node := self.flow.node_at(passage):
            return node, False
        nodes = self._in_file.get(passage.source, [])
        position = bisect_right(nodes, passage.index, key=lambda node: node.passage.index)
        return (nodes[position - 1], True) if position else None

    def _split(self, edges: list[Edge]) -> DiGraph[_Point]:
        from networkx import DiGraph

        graph: DiGraph[_Point] = DiGraph()
        graph.add_edges_from(((node, False), (node, True)) for node in self.flow.graph)
        for edge in edges:
            graph.add_edge(
                (edge.source, edge.kind in (EdgeKind.NEXT, EdgeKind.BRANCH)), (edge.target, False), edge=edge
            )
        return graph

    @lazy
    def _edges(self) -> list[Edge]:
        edges = (edge for node in self.flow.graph for edge in self.flow.edges_from(node))
        return [edge for edge in edges if edge.kind not in RETURNS or edge.target in self.flow.reachable]

    @lazy
    def _graph(self) -> DiGraph[_Point]:
        return self._split(self._edges)

    @lazy
    def _forward(self) -> DiGraph[_Point]:
        ahead = (edge for edge in self._edges if edge.kind is not EdgeKind.LOOP and edge.guard.when is not When.FAULT)
        return self._split(list(ahead))

    @lazy
    def _dominators(self) -> dict[_Point, _Point | None]:
        from networkx import immediate_dominators

        start = self.flow.start, False
        return {**immediate_dominators(self._graph, start), start: None}
