"""forwardtest graph"""

from enum import StrEnum
from typing import Annotated

import typer

from forwardtest.api import graphing
from forwardtest.cli.options import ConfigOption, OutputOption, PathsArgument, format_for
from forwardtest.cli.output import emit, finish, refuse_to_overwrite
from forwardtest.render.pictures import render_diagrams


class Format(StrEnum):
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
    config: ConfigOption = None,
) -> None:
    """Draw each procedure: roles as lanes, with steps, gates, loops and handlers.

    Example: forwardtest graph skills/ship -o ship.svg
    """
    diagrams, inputs, errors = graphing.graph(paths or ["."], config)
    refuse_to_overwrite(output, inputs)
    if diagrams:
        emit(render_diagrams(diagrams, output_format or format_for(output, Format)), output)
    finish(errors)
