"""From paths to diagrams."""

from forwardtest.audit.diagram import Diagram, draw
from forwardtest.loading import Loaded
from forwardtest.workspace import Workspace


def graph(workspace: Workspace) -> list[Diagram]:
    return list(workspace.map(_draw))


def _draw(loaded: Loaded) -> Diagram:
    return draw(loaded.procedure, loaded.results())
