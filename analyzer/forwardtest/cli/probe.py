"""forwardtest probe"""

import os
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from forwardtest.api import probing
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
from forwardtest.model import fixture
from forwardtest.model.annotations import Confidence
from forwardtest.render.probe import render_probe
from forwardtest.report.results import Report
from forwardtest.report.second_faults import DEFAULT_BOUND
from forwardtest.sources.errors import ForwardtestError
from forwardtest.workspace import Pace, Workspace


class Format(StrEnum):
    """The values of `--format`."""

    TEXT = "text"
    MARKDOWN = "markdown"
    HTML = "html"
    JSON = "json"


class Suite(StrEnum):
    """The values of `--suite`."""

    CORE = fixture.CORE
    CONTINUITY = fixture.CONTINUITY


class FailOn(StrEnum):
    """The values of `--fail-on`."""

    UNSAFE = "unsafe"
    MATERIAL = "material"
    GAP = "gap"
    NEVER = "never"
    INCOMPLETE = "incomplete"


def probe(
    paths: PathsArgument = None,
    output_format: Annotated[
        Format | None, typer.Option("--format", help="[default: by the name given to -o, else text]")
    ] = None,
    output: OutputOption = None,
    scenario: Annotated[
        list[str] | None,
        typer.Option(metavar="ID", autocompletion=completion.scenarios, help="Run only this scenario. Repeatable."),
    ] = None,
    suite: Annotated[Suite | None, typer.Option(help="Run only this group of scenarios.")] = None,
    fail_on: Annotated[
        list[FailOn] | None,
        typer.Option(help="The least finding that exits 1; `incomplete` adds to it. Repeatable. [default: unsafe]"),
    ] = None,
    min_confidence: Annotated[
        Confidence | None,
        typer.Option(
            help="Only findings this sure exit 1. [default: low for gaps; high if unsafe, but low with --fail-on gap]"
        ),
    ] = None,
    no_follow: Annotated[bool, typer.Option("--no-follow", help="Read no linked or inherited file.")] = False,
    in_full: Annotated[bool, typer.Option("--all", help="Spell out every result, detail and file.")] = False,
    dated: Annotated[bool, typer.Option("--date", help="Put today's date in the report.")] = False,
    depth: Annotated[
        int, typer.Option(min=1, max=2, metavar="N", help="At 2, a second fault strikes each recovery.")
    ] = 1,
    bound: Annotated[
        int, typer.Option(min=1, metavar="N", help="The most second faults in one scenario of one procedure.")
    ] = DEFAULT_BOUND,
    record: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each episode to this new folder.")] = None,
    no_cache: NoCacheOption = False,
    no_reviews: NoReviewsOption = False,
    jobs: JobsOption = None,
    config: ConfigOption = None,
) -> None:
    """Simulate faults, and report what the instructions then say to do.

    Example: forwardtest probe skills/ship -o report.html
    """
    chosen = output_format or format_for(output, Format)
    workspace = Workspace(
        paths or ["."], config, follow=not no_follow, reviews=not no_reviews, pace=Pace(1 if record else jobs, progress)
    )
    request = probing.Request(
        split_names(scenario), suite, depth, bound, record, with_diagrams=chosen == Format.HTML, use_cache=not no_cache
    )
    report, diagrams = probing.probe_and_draw(workspace, request)
    report.date = _date(dated)
    refuse_to_overwrite(output, workspace.inputs)
    if report.procedures:
        emit(render_probe(report, chosen, in_full, diagrams, is_selection=bool(scenario or suite)), output)
    for notice in () if report.procedures else report.notices:
        tell(notice)
    fails = _fails(report, fail_on or [], min_confidence)
    if fails and not min_confidence and not _fails(report, fail_on or [], Confidence.HIGH):
        tell("only unsure findings fail this run; --min-confidence high would pass it")
    finish(report.errors, fails)


def _fails(report: Report, fail_on: list[FailOn], least: Confidence | None) -> bool:
    if FailOn.INCOMPLETE in fail_on and not report.complete:
        return True
    level = [FailOn.UNSAFE, *(one for one in fail_on if one is not FailOn.INCOMPLETE)][-1]  # the last one given wins
    if level is FailOn.NEVER:
        return False
    results = [result for procedure in report.procedures for result in procedure.results]
    gaps = [
        gap
        for result in results
        for gap in result.gaps
        if level is FailOn.GAP or (level is FailOn.MATERIAL and gap.material)
    ]
    # Whoever asks to fail on every gap would not pass a response that may be unsafe.
    least_for_unsafe = least or (Confidence.LOW if level is FailOn.GAP else Confidence.HIGH)
    return (
        bool(report.unmet_expectations)
        or any(_is_as_sure(one, least_for_unsafe) for result in results for one in result.breach_confidences)
        or any(_is_as_sure(gap.confidence, least or Confidence.LOW) for gap in gaps if not gap.accepted)
    )


def _is_as_sure(confidence: str, least: Confidence) -> bool:
    levels = list(Confidence)
    return levels.index(Confidence(confidence)) <= levels.index(least)


def _date(wanted: bool) -> str | None:
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    if not epoch:
        return datetime.now(UTC).date().isoformat() if wanted else None
    try:
        return datetime.fromtimestamp(int(epoch), UTC).date().isoformat()
    except (ValueError, OverflowError, OSError):
        raise ForwardtestError(f"SOURCE_DATE_EPOCH: '{epoch}' is not a number of seconds") from None
