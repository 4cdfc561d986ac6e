"""From a recorded run to a verdict on it."""

from pathlib import Path

from forwardtest.report.quoting import identity_of
from forwardtest.report.results import Quote
from forwardtest.runs.conformance import Departure, Obligations, departures
from forwardtest.runs.obligations import Wording
from forwardtest.runs.reading import read_run
from forwardtest.runs.tracing import Trace, trace_of
from forwardtest.workspace import Loaded, Workspace


def trace(
    file: Path, control: Path | None, instructions: list[str] | None, config: Path | None
) -> tuple[Trace, list[str]]:
    """The report, and the files read."""
    run, twin = read_run(file), read_run(control) if control else None
    inputs = [run.path, *([twin.path] if twin else []), *{one.path for one in run.operations if one.path}]
    report = trace_of(run, twin)
    if not instructions:
        return report, inputs

    def check(loaded: Loaded) -> tuple[list[Quote], list[Departure]]:
        obligations = Obligations(Wording(loaded.procedure, loaded.parse), loaded.trials())
        return obligations.passages(), list(departures(obligations, run.operations))

    workspace = Workspace(instructions, config)
    checked = list(workspace.map(check))
    found = {(one.rule, one.event): one for _, departed in reversed(checked) for one in reversed(departed)}
    report.findings = sorted(found.values(), key=lambda one: (one.event.path, one.event.line, one.rule))
    report.instructions_checked = sorted({quote for quotes, _ in checked for quote in quotes}, key=identity_of)
    report.notices += workspace.notices
    report.errors = workspace.errors()
    return report, [*inputs, *(read.path for read in workspace.files)]
