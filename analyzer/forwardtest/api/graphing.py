"""From paths to diagrams."""

from pathlib import Path

from forwardtest.audit.diagram import Diagram, draw
from forwardtest.workspace import Paths, Workspace


def graph(paths: Paths, config: Path | None) -> tuple[list[Diagram], list[str], list[str]]:
    """The diagrams, the files read, and the errors."""
    workspace = Workspace(paths, config)
    diagrams = [draw(loaded.procedure, loaded.results()) for loaded in workspace.procedures()]
    return diagrams, list(workspace.sources), workspace.errors()
