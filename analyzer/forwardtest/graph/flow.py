"""The graph: steps in order with their operations, and roles with the artifacts that they write."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from forwardtest.graph.operations import Operation
from forwardtest.graph.steps import Step

if TYPE_CHECKING:
    from networkx import DiGraph


class Role(NamedTuple):
    name: str


class Artifact(NamedTuple):
    path: str
    kind: str = "artifact"  # so that it never equals a role of the same name


class Flow:
    def __init__(self, steps: list[Step], operations: list[Operation]) -> None:
        import networkx  # slow to import, and `--help` does not need it

        self._graph: DiGraph[Any] = networkx.DiGraph()
        self._graph.add_nodes_from((step, {"operations": []}) for step in steps)
        networkx.add_path(self._graph, steps)
        for operation in operations:
            if operation.step:
                self._graph.nodes[operation.step]["operations"].append(operation)

    def add_writer(self, role: str, artifact: str) -> None:
        self._graph.add_edge(Role(role), Artifact(artifact))

    def written_by(self, role: str) -> list[str]:
        return [artifact.path for artifact in self._graph.adj.get(Role(role), ())]

    def route(self, start: Step) -> Iterator[Step]:
        """The steps from `start` to the end of a run in which nothing more goes wrong."""
        import networkx

        return iter(networkx.dfs_preorder_nodes(self._graph, start))

    def operations_from(self, start: Step) -> Iterator[Operation]:
        return (operation for step in self.route(start) for operation in self._graph.nodes[step]["operations"])
