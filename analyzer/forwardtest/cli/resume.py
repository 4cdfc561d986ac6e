"""forwardtest resume"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from forwardtest.api import resuming
from forwardtest.cli.output import emit, finish
from forwardtest.render.runs import render_resumption


class Format(StrEnum):
    """The values of `--format`."""

    TEXT = "text"
    JSON = "json"


def resume(
    file: Annotated[Path, typer.Argument(help="A checkpoint (.json), or a Claude Code or Codex transcript.")],
    workspace: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Read targets here, not in the recorded workspace.")
    ] = None,
    output_format: Annotated[Format, typer.Option("--format")] = Format.TEXT,
) -> None:
    """Give the next safe action for what an interrupted run left open.

    Example: forwardtest resume session.jsonl --workspace .
    """
    resumption = resuming.resume(file, workspace)
    emit(render_resumption(resumption, output_format))
    finish([], failed=any(advice.action == "stop" for advice in resumption.operations))
