"""From paths to diagrams."""

from forwardtest.audit.diagram import Diagram, draw
from forwardtest.workspace import Loaded, Workspace


def graph(workspace: Workspace) -> list[Diagram]:
    return list(workspace.map(_draw))


def _draw(loaded: Loaded) -> Diagram:
    return draw(loaded.procedure, loaded.results())
