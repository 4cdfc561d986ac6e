"""forwardtest trace"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from forwardtest.api import tracing
from forwardtest.cli.options import ConfigOption, OutputOption, format_for
from forwardtest.cli.output import emit, finish, refuse_to_overwrite
from forwardtest.render.runs import render_trace


class Format(StrEnum):
    """The values of `--format`."""

    TEXT = "text"
    JSON = "json"


class FailOn(StrEnum):
    """The values of `--fail-on`."""

    FINDING = "finding"
    NOT_PROVEN = "not-proven"
    NEVER = "never"


def trace(
    run: Annotated[Path, typer.Argument(help="An event log, a Claude Code transcript or a Codex rollout.")],
    control: Annotated[
        Path | None, typer.Option(metavar="RUN", help="The same task with no fault, for the tax.")
    ] = None,
    instructions: Annotated[
        list[str] | None, typer.Option(metavar="PATH", help="Check the run against these. Repeatable.")
    ] = None,
    output_format: Annotated[
        Format | None, typer.Option("--format", help="[default: by the name given to -o, else text]")
    ] = None,
    output: OutputOption = None,
    fail_on: Annotated[FailOn, typer.Option(help="A finding is a contradicted join or a departure.")] = FailOn.FINDING,
    in_full: Annotated[bool, typer.Option("--all", help="In text, list every call.")] = False,
    config: ConfigOption = None,
) -> None:
    """Judge a recorded run: what it proves, and what recovery cost.

    Example: forwardtest trace faulted.jsonl --control control.jsonl
    """
    report, inputs = tracing.trace(run, control, instructions, config)
    refuse_to_overwrite(output, inputs)
    emit(render_trace(report, output_format or format_for(output, Format), in_full), output)
    has_finding = bool(report.findings) or any(join.status == "contradicted" for join in report.joins)
    is_unproven = fail_on is FailOn.NOT_PROVEN and report.verdict != "PROVEN"
    finish(report.errors, failed=fail_on is not FailOn.NEVER and (has_finding or is_unproven))
