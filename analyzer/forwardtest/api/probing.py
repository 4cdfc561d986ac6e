"""From paths to a forward-test report."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from forwardtest.audit.diagram import Diagram, draw
from forwardtest.graph.procedure import Procedure
from forwardtest.loading import Loaded
from forwardtest.model.annotations import Step
from forwardtest.model.fixture import Fixture
from forwardtest.model.verdicts import HANDLED
from forwardtest.report.acceptance import acceptance
from forwardtest.report.amendments import corrections_used
from forwardtest.report.quoting import identity_of, misquoted
from forwardtest.report.recording import Recording
from forwardtest.report.results import (
    CorrectionUsed,
    ProcedureReport,
    Report,
    Result,
    Scenario,
    StepSummary,
    UnmetExpectation,
    Unread,
    Validation,
)
from forwardtest.report.second_faults import DEFAULT_BOUND, Explorer
from forwardtest.report.verdicts import judge
from forwardtest.settings import Settings, default_settings
from forwardtest.sources.discovery import real
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import read_source, shown_path
from forwardtest.sources.secrets import mask_secrets
from forwardtest.sources.wording import unknown_name
from forwardtest.workspace import Caching, PathLike, Paths, Workspace


@dataclass(frozen=True)
class Request:
    """The options of one probe."""

    scenarios: Iterable[str] | None = None
    suite: str | None = None
    depth: int = 1
    bound: int = DEFAULT_BOUND
    record: Path | None = None
    with_diagrams: bool = False
    use_cache: bool = False


def probe(
    paths: Paths = ".",
    *,
    scenarios: Iterable[str] | None = None,
    follow: bool = True,
    config: PathLike | None = None,
    depth: int = 1,
    reviews: bool = True,
) -> Report:
    """Simulate faults against the instruction files at `paths`. At `depth` 2, a second fault strikes each recovery.

    Input that cannot be read is listed in `Report.errors`, and the rest is still reported.
    Bad settings or an unknown scenario raise `ForwardtestError`.
    """
    if depth not in (1, 2):
        raise ForwardtestError(f"depth: is 1 or 2, not {depth}")
    names = [scenarios] if isinstance(scenarios, str) else scenarios
    return probe_and_draw(Workspace(paths, config, follow, reviews=reviews), Request(names, depth=depth))[0]


def probe_and_draw(workspace: Workspace, request: Request) -> tuple[Report, list[Diagram]]:
    fixtures = _selected(list(workspace.settings.values()), request.scenarios)
    fixtures = {name: fixture for name, fixture in fixtures.items() if request.suite in (None, fixture.suite)}
    if request.suite and not fixtures:
        raise ForwardtestError(f"none of the scenarios named is in the {request.suite} suite")
    folder = request.record if workspace.settings else None  # a mistyped path must not use up the folder's name
    recording = Recording(folder, _plan(workspace, fixtures, request)) if folder else None
    probed = []
    request = replace(request, scenarios=None)
    caching = Caching(("probe", *fixtures, request), _Probed) if request.use_cache and not recording else None
    for one in workspace.map(partial(_probe_one, set(fixtures), request, recording), caching):
        probed.append(one)
        if recording:
            recording.add_report(one.report, workspace.errors())
    reports = [one.report for one in probed]
    quotes = {identity_of(quote) for report in reports for result in report.results for quote in result.quotes()}
    validation = Validation(len(quotes), len({wrong for one in probed for wrong in one.misquoted}))
    defect = f"{validation.mismatches} quotations do not match the hashed files; this is a defect in forwardtest"
    errors = workspace.errors([defect] * bool(validation.mismatches))
    corrections = [pair for one in probed for pair in one.corrections]
    idle = {origin for origin, _ in corrections} - {origin for origin, used in corrections if used}
    notices = [
        *(notice for one in probed for notice in one.notices),
        *(f"{one}: matches nothing: there is no such gap" for one in idle),
    ]
    report = Report(
        acceptance=acceptance(reports, errors, workspace.unresolved, workspace.not_understood),
        files=workspace.files,
        scenarios=[Scenario(f.id, f.title, f.fault, f.distinction, f.suite) for f in fixtures.values()],
        procedures=reports,
        unmet_expectations=[unmet for one in probed for unmet in one.unmet],
        validation=validation,
        notices=sorted({*workspace.notices, *notices}),
        corrections=list(dict.fromkeys(used for _, used in corrections if used)),
        errors=errors,
        complete=workspace.is_complete,
        unresolved=workspace.unresolved,
    )
    if recording:
        recording.summarize(errors, is_complete=True)
    return report, [diagram for one in probed for diagram in one.diagrams]


@dataclass
class _Probed:
    """What one procedure gave. It is sent between processes."""

    report: ProcedureReport
    diagrams: list[Diagram]
    unmet: list[UnmetExpectation]
    misquoted: list[tuple[str, int, int, str]]
    notices: list[str]
    corrections: list[tuple[str, CorrectionUsed | None]]  # by where the settings give each


def _probe_one(wanted: Collection[str], request: Request, recording: Recording | None, loaded: Loaded) -> _Probed:
    procedure = loaded.procedure
    report = _describe(procedure, list(_results(loaded, wanted, request, recording)))
    report.review = loaded.review
    quotes = (quote for result in report.results for quote in result.quotes())
    is_broken = procedure.entry.document.frontmatter.problem and loaded.entry.kind != "cursor-rule"
    return _Probed(
        report,
        [draw(procedure, report.results)] if request.with_diagrams else [],
        _unmet(report, real(loaded.entry.location), loaded.settings, wanted),
        list(misquoted(quotes, (file.document.source for file in procedure.files))),
        [f"{report.path}: has frontmatter that is not valid YAML; the body was still analysed"] * bool(is_broken),
        [
            (f"{one.origin}: {one.verb} {one.scenario}", used)
            for one, used in corrections_used(procedure, report.results)
        ],
    )


def _results(
    loaded: Loaded, wanted: Collection[str], request: Request, recording: Recording | None
) -> Iterator[Result]:
    trials = loaded.trials
    for trial in (trial for trial in trials if trial.fixture.id in wanted):
        result = judge(trial)
        if recording:
            recording.add_trial(trial)
        if request.depth > 1 and result.recoveries:
            injections = Explorer(trial, trials, request.bound).explore(result)
            if recording:
                recording.add_injections(trial, injections)
        yield result


def _plan(workspace: Workspace, scenarios: Iterable[str], request: Request) -> dict[str, object]:
    procedures = []
    for entry in workspace.settings:
        try:
            sha256 = read_source(entry.location).sha256
        except ForwardtestError:
            sha256 = None  # the run reports why
        procedures.append({"path": shown_path(entry.location), "sha256": sha256})
    return {"procedures": procedures, "scenarios": list(scenarios), "depth": request.depth, "bound": request.bound}


def _selected(settings: list[Settings], scenarios: Iterable[str] | None) -> dict[str, Fixture]:
    known = {fixture.id: fixture for one in (default_settings(), *settings) for fixture in one.fixtures}
    wanted = list(known if scenarios is None else scenarios)
    for name in wanted:
        if name not in known:
            raise ForwardtestError(unknown_name("scenario", name, known))
    return {name: fixture for name, fixture in known.items() if name in wanted}


def _describe(procedure: Procedure, results: list[Result]) -> ProcedureReport:
    unread = (
        Unread(
            target=mask_secrets(link.target),
            reason=link.why_unread or "",
            path=link.passage.source.path,
            line=link.passage.line,
        )
        for link in {link.location: link for link in reversed(procedure.unread)}.values()
    )
    return ProcedureReport(
        path=procedure.entry.path,
        analysed=procedure.entry.annotations.is_english,
        files=[file.path for file in procedure.files],
        unread=sorted(unread, key=lambda link: (link.path, link.line, link.target)),
        steps=_summaries(procedure.steps),
        results=results,
    )


def _summaries(steps: Iterable[Step]) -> list[StepSummary]:
    return [StepSummary(mask_secrets(step.title), step.passage.line, _summaries(step.substeps)) for step in steps]


def _unmet(report: ProcedureReport, location: Path, settings: Settings, run: Iterable[str]) -> list[UnmetExpectation]:
    results = {result.scenario: result for result in report.results}
    unmet = []
    for expectation in settings.expectations:
        for scenario in expectation.scenarios if location in expectation.files else ():
            result = results.get(scenario)
            found = result.verdict if result else "not analysed"
            if result and found == HANDLED and expectation.needs_full_coverage and result.coverage != "full":
                found = "handled at only some sites"
            if found != HANDLED and scenario in run:
                unmet.append(UnmetExpectation(report.path, scenario, found, settings.path))
    return unmet
