"""From a recorded run to a verdict on it."""

from pathlib import Path

from forwardtest.audit.loading import loaded_by
from forwardtest.loading import Loaded
from forwardtest.report.quoting import identity_of
from forwardtest.report.results import Quote
from forwardtest.runs.conformance import Departure, Obligations, departures
from forwardtest.runs.obligations import Wording
from forwardtest.runs.outcomes import transcript_rule
from forwardtest.runs.reading import read_run
from forwardtest.runs.tracing import Trace, trace_of
from forwardtest.sources.discovery import Entry, real
from forwardtest.workspace import Workspace, as_locations


def trace(
    file: Path, control: Path | None, instructions: list[str] | None, config: Path | None
) -> tuple[Trace, list[str]]:
    """The report, and the files read."""
    run, twin = read_run(file), read_run(control) if control else None
    inputs = [run.path, *([twin.path] if twin else []), *{one.path for one in run.operations if one.path}]
    report = trace_of(run, twin)
    if not instructions:
        return report, inputs

    named = as_locations(instructions)

    def check(loaded: Loaded) -> tuple[list[Quote], list[Departure]]:
        procedure, root = loaded.procedure, loaded.entry.root
        if loaded.entry.location not in named and _is_foreign(loaded.entry, run.kind):
            return [], []
        inherited = (file for file in procedure.inherited if file not in procedure.links.values())
        unloaded = {
            file.path for file in inherited if _is_foreign(Entry(file.document.source.location, root), run.kind)
        }
        obligations = Obligations(Wording(procedure, loaded.parse), loaded.trials)
        found = departures(obligations, run.operations)
        return [one for one in obligations.passages() if one.path not in unloaded], [
            one for one in found if one.instruction.path not in unloaded
        ]

    workspace = Workspace(instructions, config)
    checked = list(workspace.map(check))
    found = {(one.rule, one.event): one for _, departed in reversed(checked) for one in reversed(departed)}
    report.findings = sorted(found.values(), key=lambda one: (one.event.path, one.event.line, one.rule))
    report.instructions_checked = sorted({quote for quotes, _ in checked for quote in quotes}, key=identity_of)
    report.notices += workspace.notices
    report.errors = workspace.errors()
    return report, [*inputs, *workspace.inputs]


def _is_foreign(file: Entry, host: str) -> bool:
    """Whether the host that made a run never loads this file by itself."""
    if host not in transcript_rule("foreign-kinds"):
        return False
    if file.kind in transcript_rule("standing-kinds"):
        folder = file.location.parent
        start = folder.parent if folder.name.startswith(".") and folder != file.root else folder
        return real(file.location) not in (real(loaded) for loaded, _, _ in loaded_by(host, start, file.root))
    folders = set(file.location.relative_to(file.root).parts)
    if file.kind in transcript_rule("foreign-kinds")[host] or not folders.isdisjoint(
        transcript_rule("foreign-folders")[host]
    ):
        return real(file.location) not in (real(loaded) for loaded, _, _ in loaded_by(host, file.root, file.root))
    return False
