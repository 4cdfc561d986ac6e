"""Wires the stages together."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from forwardtest.graph.assembly import assemble
from forwardtest.graph.library import Library
from forwardtest.graph.procedure import Procedure
from forwardtest.graph.steps import Step
from forwardtest.settings import Settings, SettingsFinder, default_settings
from forwardtest.simulation.acceptance import acceptance
from forwardtest.simulation.declarations import Declaration, read_declarations
from forwardtest.simulation.explanations import PassageExplanation, explain_passage
from forwardtest.simulation.fixtures import Fixture
from forwardtest.simulation.quoting import validate
from forwardtest.simulation.results import (
    HANDLED,
    FileIdentity,
    ProcedureReport,
    Report,
    Scenario,
    StepSummary,
    UnmetExpectation,
    Unread,
)
from forwardtest.simulation.verdicts import judge
from forwardtest.sources.discovery import Entry, absolute, discover, find_root, real
from forwardtest.sources.errors import ForwardtestError, unknown_name
from forwardtest.sources.secrets import mask_secrets

PathLike = str | os.PathLike[str]


def probe(
    paths: PathLike | Iterable[PathLike] = ".",
    *,
    scenarios: Iterable[str] | None = None,
    follow: bool = True,
    config: PathLike | None = None,
) -> Report:
    """Simulate faults against the instruction files at `paths`.

    Input that cannot be read is listed in `Report.errors`, and the rest is still reported.
    Bad settings or an unknown scenario raise `ForwardtestError`.
    """
    entries, errors = discover([paths] if isinstance(paths, str | os.PathLike) else paths)
    finder = SettingsFinder(Path(config) if config else None)
    settings = {entry: finder.for_entry(entry) for entry in entries}
    fixtures = _selected(list(settings.values()), [scenarios] if isinstance(scenarios, str) else scenarios)
    library = Library()
    reports, unmet, notices = [], [], []
    for entry in entries:
        try:
            procedure = assemble(entry, library, settings[entry].lexicon, follow)
        except ForwardtestError as error:
            errors.append(str(error))
            continue
        declarations = declarations_of(procedure, settings[entry])
        report = _examine(procedure, [f for f in settings[entry].fixtures if f.id in fixtures], declarations)
        reports.append(report)
        unmet += _unmet(report, real(entry.location), settings[entry], fixtures)
        errors += procedure.errors
        notices += [
            f"{file.path}: not analysed: it is mostly not in English" for file in procedure.files if not file.is_english
        ]

    documents = sorted(library.documents.values(), key=lambda document: document.source.path)
    sources = {document.source.path: document.source for document in documents}
    for document in documents:
        notices += [f"{document.source.path}: {text}" for text in (document.source.notice, *document.notices) if text]
    validation = validate((q for report in reports for result in report.results for q in result.quotes()), sources)
    if validation.mismatches:
        errors.append(
            f"{validation.mismatches} quotations do not match the hashed files; this is a defect in forwardtest"
        )
    errors = [mask_secrets(error) for error in dict.fromkeys(errors)]
    return Report(
        acceptance=acceptance(reports, errors),
        files=[FileIdentity(path, source.sha256) for path, source in sources.items()],
        scenarios=[Scenario(f.id, f.title, f.fault, f.distinction) for f in fixtures.values()],
        procedures=reports,
        unmet_expectations=unmet,
        validation=validation,
        notices=sorted(set(notices)),
        errors=errors,
    )


def declarations_of(procedure: Procedure, settings: Settings) -> list[Declaration]:
    declarations = []
    for file in procedure.files:
        found, errors = read_declarations(file, [fixture.id for fixture in settings.fixtures])
        declarations += found
        procedure.errors += errors
    return declarations


def _selected(settings: list[Settings], scenarios: Iterable[str] | None) -> dict[str, Fixture]:
    known = {fixture.id: fixture for one in (default_settings(), *settings) for fixture in one.fixtures}
    wanted = list(known if scenarios is None else scenarios)
    for name in wanted:
        if name not in known:
            raise ForwardtestError(unknown_name("scenario", name, known))
    return {name: fixture for name, fixture in known.items() if name in wanted}


def _examine(procedure: Procedure, fixtures: Sequence[Fixture], declarations: list[Declaration]) -> ProcedureReport:
    is_english = procedure.entry.is_english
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
        analysed=is_english,
        files=[file.path for file in procedure.files],
        unread=sorted(unread, key=lambda link: (link.path, link.line, link.target)),
        steps=_summaries(procedure.steps),
        results=[judge(procedure, fixture, declarations) for fixture in fixtures if is_english],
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


def fixtures_here(config: Path | None) -> tuple[Fixture, ...]:
    """The scenarios that apply in the working directory."""
    here = Path.cwd()
    return SettingsFinder(config).for_entry(Entry(here / "AGENTS.md", find_root(here))).fixtures


def explain_line(file: str, line: int, config: Path | None) -> list[PassageExplanation]:
    location = absolute(file)
    entry = Entry(location, find_root(location))
    settings = SettingsFinder(config).for_entry(entry)
    procedure = assemble(entry, Library(), settings.lexicon, follow=True)
    passages = [passage for passage in procedure.entry.document.passages if passage.line <= line <= passage.end_line]
    if not passages:
        raise ForwardtestError(f"{procedure.entry.path}:{line}: there is no passage on this line")
    declarations = declarations_of(procedure, settings)
    return [explain_passage(procedure, passage, settings.fixtures, declarations) for passage in passages]
