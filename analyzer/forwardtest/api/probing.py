"""From paths to a forward-test report."""

from collections.abc import Iterable
from pathlib import Path

from forwardtest.audit.diagram import Diagram, draw
from forwardtest.graph.procedure import Procedure
from forwardtest.graph.steps import Step
from forwardtest.settings import Settings, default_settings
from forwardtest.simulation.acceptance import acceptance
from forwardtest.simulation.fixtures import Fixture
from forwardtest.simulation.quoting import validate
from forwardtest.simulation.results import (
    HANDLED,
    ProcedureReport,
    Report,
    Result,
    Scenario,
    StepSummary,
    UnmetExpectation,
    Unread,
)
from forwardtest.sources.discovery import real
from forwardtest.sources.errors import ForwardtestError, unknown_name
from forwardtest.sources.secrets import mask_secrets
from forwardtest.workspace import PathLike, Paths, Workspace


def probe(
    paths: Paths = ".", *, scenarios: Iterable[str] | None = None, follow: bool = True, config: PathLike | None = None
) -> Report:
    """Simulate faults against the instruction files at `paths`.

    Input that cannot be read is listed in `Report.errors`, and the rest is still reported.
    Bad settings or an unknown scenario raise `ForwardtestError`.
    """
    return probe_and_draw(Workspace(paths, config, follow), scenarios, with_diagrams=False)[0]


def probe_and_draw(
    workspace: Workspace, scenarios: Iterable[str] | None, with_diagrams: bool, suite: str | None = None
) -> tuple[Report, list[Diagram]]:
    fixtures = _selected(list(workspace.settings.values()), [scenarios] if isinstance(scenarios, str) else scenarios)
    fixtures = {name: fixture for name, fixture in fixtures.items() if suite in (None, fixture.suite)}
    if suite and not fixtures:
        raise ForwardtestError(f"none of the scenarios named is in the {suite} suite")
    reports, diagrams, unmet, notices = [], [], [], set()
    for loaded in workspace.procedures():
        reports.append(_describe(loaded.procedure, loaded.results(fixtures)))
        if with_diagrams:
            diagrams.append(draw(loaded.procedure, reports[-1].results))
        unmet += _unmet(reports[-1], real(loaded.entry.location), loaded.settings, fixtures)
        if loaded.procedure.entry.document.frontmatter.problem and loaded.entry.kind != "cursor-rule":
            notices.add(f"{reports[-1].path}: has frontmatter that is not valid YAML; the body was still analysed")
    quotes = (quote for report in reports for result in report.results for quote in result.quotes())
    validation = validate(quotes, workspace.sources)
    defect = f"{validation.mismatches} quotations do not match the hashed files; this is a defect in forwardtest"
    errors = workspace.errors([defect] * bool(validation.mismatches))
    report = Report(
        acceptance=acceptance(reports, errors),
        files=workspace.files,
        scenarios=[Scenario(f.id, f.title, f.fault, f.distinction, f.suite) for f in fixtures.values()],
        procedures=reports,
        unmet_expectations=unmet,
        validation=validation,
        notices=sorted({*workspace.notices, *notices}),
        errors=errors,
    )
    return report, diagrams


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
        analysed=procedure.entry.is_english,
        files=[file.path for file in procedure.files],
        unread=sorted(unread, key=lambda link: (link.path, link.line, link.target)),
        steps=_summaries(procedure.steps),
        results=results,
    )


def _summaries(steps: list[Step]) -> list[StepSummary]:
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
