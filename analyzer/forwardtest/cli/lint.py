"""forwardtest lint"""

import os
import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from forwardtest.api import linting
from forwardtest.cli import completion
from forwardtest.cli.options import (
    ConfigOption,
    JobsOption,
    NoCacheOption,
    NoReviewsOption,
    OutputOption,
    PathsArgument,
    format_for,
    split_names,
)
from forwardtest.cli.output import emit, finish, refuse_to_overwrite, tell
from forwardtest.cli.progress import progress
from forwardtest.lint.baseline import write_baseline
from forwardtest.lint.catalogue import SEVERITIES
from forwardtest.render.escaping import plain
from forwardtest.render.lint import render_lint
from forwardtest.sources.discovery import absolute
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.limits import LARGEST_FILE
from forwardtest.workspace import Pace

STANDARD_INPUT = "-"


class Format(StrEnum):
    """The values of `--format`."""

    TEXT = "text"
    JSON = "json"
    SARIF = "sarif"
    GITHUB = "github"


class FailOn(StrEnum):
    """The values of `--fail-on`."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"
    NEVER = "never"


def lint(
    paths: PathsArgument = None,
    output_format: Annotated[
        Format | None, typer.Option("--format", help="[default: by the name given to -o, else text]")
    ] = None,
    output: OutputOption = None,
    select: Annotated[
        list[str] | None,
        typer.Option(metavar="RULE", autocompletion=completion.rules, help="Run only this rule or family. Repeatable."),
    ] = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(
            metavar="RULE", autocompletion=completion.rules, help="Leave out this rule or family. Repeatable."
        ),
    ] = None,
    fail_on: Annotated[FailOn, typer.Option(help="The least severity that exits 1.")] = FailOn.ERROR,
    pedantic: Annotated[
        bool, typer.Option("--pedantic", help="Also show doubtful and minor findings, as notes.")
    ] = False,
    baseline: Annotated[Path | None, typer.Option(metavar="FILE", help="Leave out the findings in this file.")] = None,
    no_baseline: Annotated[bool, typer.Option("--no-baseline", help="Ignore forwardtest.baseline.json.")] = False,
    new_baseline: Annotated[
        Path | None, typer.Option("--write-baseline", metavar="FILE", help="Accept today's findings.")
    ] = None,
    fix: Annotated[bool, typer.Option("--fix", help="Make the mechanical repairs.")] = False,
    diff: Annotated[bool, typer.Option("--diff", help="Show what --fix would change, and change nothing.")] = False,
    stdin_name: Annotated[
        str,
        typer.Option(
            "--stdin-filename", metavar="PATH", help="The file that standard input stands for, when a PATH is -."
        ),
    ] = STANDARD_INPUT,
    no_cache: NoCacheOption = False,
    no_reviews: NoReviewsOption = False,
    jobs: JobsOption = None,
    config: ConfigOption = None,
) -> None:
    """Find procedural defects, as a gate before a release.

    Example: forwardtest lint --fail-on warning
    """
    unsaved = {}
    if paths and STANDARD_INPUT in paths:
        if fix or sys.stdin is None:
            raise ForwardtestError("standard input: cannot be fixed in place" if fix else "standard input: is closed")
        paths = [stdin_name if path == STANDARD_INPUT else path for path in paths]
        unsaved[absolute(stdin_name)] = sys.stdin.buffer.read(LARGEST_FILE + 1)
    open_workspace = partial(
        linting.open_for_lint,
        paths or ["."],
        config,
        reviews=not no_reviews,
        pace=Pace(jobs, progress),
        unsaved=unsaved,
    )
    chosen, left_out = split_names(select), split_names(ignore) or ()
    if fix or diff:
        changes, errors = linting.repair(workspace := open_workspace(), chosen, left_out, write=not diff)
        if diff:
            refuse_to_overwrite(output, [*workspace.inputs, baseline])
            emit("".join(f"{plain(line)}\n" for lines in changes.values() for line in lines), output)
            finish(errors, failed=bool(changes))
        for path in changes:
            tell(f"{path}: fixed")
    pedantic = pedantic or fail_on is FailOn.NOTE
    workspace = open_workspace()
    baselines = [baseline] if baseline else linting.baselines_at_roots(workspace)
    accepted = [] if new_baseline or no_baseline else baselines
    report = linting.lint_in(workspace, chosen, left_out, pedantic, accepted, use_cache=not no_cache)
    refuse_to_overwrite(output, [*workspace.inputs, *baselines, new_baseline])
    if new_baseline and not report.errors:
        write_baseline(new_baseline, report.findings)
        report.baselined, report.findings = len(report.findings), []
    in_colour = output is None and sys.stdout is not None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    if report.files or report.notices:
        emit(render_lint(report, output_format or format_for(output, Format), in_colour), output)
    failing = SEVERITIES[SEVERITIES.index(fail_on) :] if fail_on is not FailOn.NEVER else ()
    finish(report.errors, failed=any(finding.severity in failing for finding in report.findings))
