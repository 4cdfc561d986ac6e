"""From a recorded run to a verdict on it."""

from pathlib import Path

from forwardtest.runs.conformance import Departure, departures
from forwardtest.runs.reading import read_run
from forwardtest.runs.tracing import Trace, trace_of
from forwardtest.workspace import Workspace


def trace(
    file: Path, control: Path | None, instructions: list[str] | None, config: Path | None
) -> tuple[Trace, list[str]]:
    """The report, and the files read."""
    run, twin = read_run(file), read_run(control) if control else None
    inputs = [run.path, *([twin.path] if twin else []), *{one.path for one in run.operations if one.path}]
    if not instructions:
        return trace_of(run, twin, None, []), inputs
    workspace = Workspace(instructions, config)
    found: dict[object, Departure] = {}
    for departed in workspace.map(lambda one: list(departures(one.procedure, one.trials(), run.operations))):
        for departure in departed:
            found.setdefault((departure.rule, departure.event), departure)
    run.notices += workspace.notices
    findings = sorted(found.values(), key=lambda one: (one.event.path, one.event.line, one.rule))
    return trace_of(run, twin, findings, workspace.errors()), [*inputs, *(read.path for read in workspace.files)]
