"""forwardtest graph"""

from enum import StrEnum
from typing import Annotated

import typer

from forwardtest.api import graphing
from forwardtest.cli.options import ConfigOption, JobsOption, OutputOption, PathsArgument, format_for
from forwardtest.cli.output import emit, finish, refuse_to_overwrite, tell_unresolved
from forwardtest.cli.progress import progress
from forwardtest.render.pictures import render_diagrams
from forwardtest.workspace import Pace, Workspace


class Format(StrEnum):
    """The values of `--format`."""

    MERMAID = "mermaid"
    DOT = "dot"
    SVG = "svg"
    JSON = "json"


def graph(
    paths: PathsArgument = None,
    output_format: Annotated[
        Format | None, typer.Option("--format", help="[default: by the name given to -o, else mermaid]")
    ] = None,
    output: OutputOption = None,
    jobs: JobsOption = None,
    config: ConfigOption = None,
) -> None:
    """Draw each procedure's roles, steps, gates, loops and handlers.

    Example: forwardtest graph skills/ship -o ship.svg
    """
    workspace = Workspace(paths or ["."], config, pace=Pace(jobs, progress))
    diagrams = graphing.graph(workspace)
    refuse_to_overwrite(output, workspace.inputs)
    tell_unresolved(workspace.unresolved)
    if diagrams:
        chosen = output_format or format_for(output, Format)
        emit(render_diagrams(diagrams, chosen, workspace.is_complete, workspace.unresolved), output)
    finish(workspace.errors())
