"""The flow graph of a procedure, across all its files, and the questions that are asked of it. building.py makes it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from forwardtest.documents.model import Passage
from forwardtest.model.annotations import ALWAYS, Action, Guard, Operation, Step, Transfer, When
from forwardtest.sources.lazy import lazy

if TYPE_CHECKING:
    from networkx import DiGraph, MultiDiGraph


class NodeKind(StrEnum):
    """What a node stands for."""

    WORK = "work"  # a passage that starts a step, does something or responds to a fault
    START = "start"  # of a file, a prompt, a side section, or a worker with no instructions here
    END = "end"
    RESUME = "resume"  # where the run goes on when a call returns
    EXIT = "exit"


@dataclass(eq=False)
class Node:
    """A point in the run, in one role's lane."""

    kind: NodeKind
    passage: Passage
    role: str
    step: Step | None = None
    operations: list[Operation] = field(default_factory=list)
    orders: list[Action] = field(default_factory=list)
    rank: int = 0  # in reading order, with each file where it is first called
    end: Node | None = field(default=None, repr=False)  # of the file, prompt or section that it is in


class EdgeKind(StrEnum):
    """How the run gets from one node to another."""

    NEXT = "next"
    BRANCH = "branch"  # into one of several modes
    JUMP = "jump"
    LOOP = "loop"  # a jump back
    CALL = "call"
    RETURN = "return"
    FORK = "fork"  # a call to one of several workers that run at once
    JOIN = "join"
    EXIT = "exit"


CALLS, RETURNS = (EdgeKind.CALL, EdgeKind.FORK), (EdgeKind.RETURN, EdgeKind.JOIN)


@dataclass(frozen=True, eq=False)
class Edge:
    """One way on from a node."""

    source: Node
    target: Node
    kind: EdgeKind
    guard: Guard = ALWAYS
    resume: Node | None = None  # of a call
    transfer: Transfer | None = None  # the words that order a jump or an exit

    @property
    def is_ordinary(self) -> bool:
        """Whether a run in which nothing goes wrong may take it."""
        return self.guard.when is not When.FAULT and not (self.kind is EdgeKind.LOOP and self.guard != ALWAYS)


Stack = tuple[Node, ...]  # where to resume as each open call returns


class Flow:
    """A networkx graph of `Node`s. Each of its edges holds an `Edge`."""

    def __init__(
        self,
        start: Node,
        exit_node: Node,
        nodes: Iterable[Node],
        edges: Iterable[Edge],
        at: Mapping[Passage, Node | None],
    ) -> None:
        from networkx import MultiDiGraph  # slow to import

        self.start, self.exit = start, exit_node
        self.graph: MultiDiGraph[Node] = MultiDiGraph()
        self.graph.add_nodes_from(nodes)
        for edge in edges:
            self.graph.add_edge(edge.source, edge.target, edge=edge)
        self._at = at
        self._leading_to: dict[str, set[Node]] = {}
        self._following: dict[str, set[Node]] = {}

    def node_at(self, passage: Passage) -> Node | None:
        """None for a passage that does nothing. An operation in a file that is only read is where it is read."""
        return self._at.get(passage)

    def edges_from(self, node: Node) -> list[Edge]:
        return [data["edge"] for parallel in self.graph.succ[node].values() for data in parallel.values()]

    def edges_to(self, node: Node) -> list[Edge]:
        return [data["edge"] for parallel in self.graph.pred[node].values() for data in parallel.values()]

    def moves_from(self, node: Node, stack: Stack) -> Iterator[tuple[Edge, Stack]]:
        """Each edge that a run with these open calls may take, and its open calls afterwards.

        A run that was joined part of the way through may return to any caller.
        """
        for edge in self.edges_from(node):
            if edge.kind in CALLS and edge.resume:
                yield edge, stack if edge.resume in stack else (*stack, edge.resume)
            elif edge.kind not in RETURNS or (not stack and edge.target in self.reachable):
                yield edge, stack
            elif edge.target in stack:  # a jump out of a file leaves its call open
                yield edge, stack[: stack.index(edge.target)]

    def route_from(self, node: Node, stack: Stack = ()) -> Iterator[Node]:
        """One way to an exit, for a run in which nothing more goes wrong. It starts with `node`."""
        seen = set()
        while node not in seen:
            seen.add(node)
            yield node
            moves = [move for move in self.moves_from(node, stack) if move[0].is_ordinary]
            if not moves:
                return
            edge, stack = min(moves, key=lambda move: _preference(move[0]))
            if edge.target in seen and edge.resume:  # a worker that is used twice is told once
                node, stack = edge.resume, stack[:-1]
            else:
                node = edge.target

    @lazy
    def reachable(self) -> set[Node]:
        """The nodes that some run can get to. A file that two steps call returns only to those that can call it."""
        from networkx import DiGraph, descendants

        graph: DiGraph[Node] = DiGraph()
        graph.add_node(self.start)
        for edge in (edge for node in self.graph for edge in self.edges_from(node) if edge.kind not in RETURNS):
            graph.add_edges_from((edge.source, target) for target in (edge.target, edge.resume) if target)
        return {self.start, *descendants(graph, self.start)}

    @lazy
    def ordinary(self) -> DiGraph[Node]:
        """Only the edges that a run in which nothing goes wrong may take."""
        from networkx import DiGraph

        graph: DiGraph[Node] = DiGraph()
        graph.add_nodes_from(self.graph)
        edges = (edge for node in self.graph for edge in self.edges_from(node))
        taken = (
            edge for edge in edges if edge.is_ordinary and (edge.kind not in RETURNS or edge.target in self.reachable)
        )
        graph.add_edges_from((edge.source, edge.target) for edge in taken)
        return graph

    def leads_to(self, node: Node, operation: str) -> bool:
        """Whether an operation of this kind may come after the node, in a run with no further fault."""
        if operation not in self._leading_to:
            self._leading_to[operation] = self._spread(operation, is_backwards=True)
        return node in self._leading_to[operation]

    def follows(self, node: Node, operation: str) -> bool:
        """Whether an operation of this kind may come before the node."""
        if operation not in self._following:
            self._following[operation] = self._spread(operation, is_backwards=False)
        return node in self._following[operation]

    def _spread(self, operation: str, is_backwards: bool) -> set[Node]:
        from networkx import bfs_layers

        graph = self.ordinary.reverse(copy=False) if is_backwards else self.ordinary
        doing = (node for node in graph if any(one.kind == operation for one in node.operations))
        beside = list({neighbour: None for node in doing for neighbour in graph.successors(node)})
        return {node for layer in bfs_layers(graph, beside) for node in layer}


def _preference(edge: Edge) -> tuple[bool, bool, int]:
    """What is always done, or done on success, comes before what some other condition asks for."""
    is_expected = edge.guard.when in (When.ALWAYS, When.SUCCESS, When.OTHERWISE) or edge.kind is EdgeKind.BRANCH
    return not is_expected, edge.kind is EdgeKind.NEXT, edge.target.rank
