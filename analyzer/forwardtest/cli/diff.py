"""forwardtest diff"""

from enum import StrEnum
from typing import Annotated

import typer

from forwardtest.api import comparing
from forwardtest.cli.options import ConfigOption, JobsOption, NoReviewsOption, OutputOption, format_for
from forwardtest.cli.output import emit, finish, refuse_to_overwrite
from forwardtest.cli.progress import progress
from forwardtest.render.audit import render_comparison
from forwardtest.workspace import Pace


class Format(StrEnum):
    """The values of `--format`."""

    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"


class FailOn(StrEnum):
    """The values of `--fail-on`."""

    REGRESSION = "regression"
    WEAKENED = "weakened"


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A git revision or a folder.")],
    new: Annotated[str, typer.Argument(metavar="[NEW]", help="The same.")] = ".",
    output_format: Annotated[
        Format | None, typer.Option("--format", help="[default: by the name given to -o, else text]")
    ] = None,
    output: OutputOption = None,
    fail_on: Annotated[
        FailOn, typer.Option(help="`weakened` adds to the regressions that exit 1.")
    ] = FailOn.REGRESSION,
    no_reviews: NoReviewsOption = False,
    jobs: JobsOption = None,
    config: ConfigOption = None,
) -> None:
    """Show what an edit changed in behaviour. A regression exits 1.

    Example: forwardtest diff main --format markdown
    """
    comparison, inputs = comparing.diff(old, new, config, Pace(jobs, progress), reviews=not no_reviews)
    refuse_to_overwrite(output, [*inputs, config])
    emit(render_comparison(comparison, output_format or format_for(output, Format)), output)
    is_weakened = fail_on is FailOn.WEAKENED and bool(comparison.weakened)
    finish(comparison.errors, failed=comparison.regressions > 0 or is_weakened)
