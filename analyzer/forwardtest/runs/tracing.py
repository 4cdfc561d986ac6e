"""What `trace` found. The fields are those of its JSON."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from forwardtest.report.quoting import tidy
from forwardtest.report.results import Quote
from forwardtest.runs.conformance import Departure
from forwardtest.runs.evidence import Join, joins, judge_run, reservations
from forwardtest.runs.measures import Twins, clocks, compare, measures
from forwardtest.runs.model import Run

SCHEMA_VERSION = 1


@dataclass(frozen=True)
class Call:
    """One operation, as `trace` shows it."""

    id: str
    tool: str | None
    state: str
    detail: str
    text: str  # its command or its target
    path: str | None
    line: int | None


@dataclass(kw_only=True)
class Trace:
    """The result of `trace`."""

    path: str
    kind: str
    verdict: str
    cause: str | None
    recovery_path: str | None
    label: str | None
    conversation: str | None
    operations: list[Call]
    incidents: dict[str, int]
    claims: list[str]
    joins: list[Join]
    measures: dict[str, float | None]
    clocks: dict[str, float | None]
    twins: Twins | None
    findings: list[Departure] | None = None  # None: no instructions were given
    instructions_checked: list[Quote] = field(default_factory=list)
    unknown_records: int
    damaged_lines: list[int]
    notices: list[str]
    errors: list[str] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return {"schema": SCHEMA_VERSION, **asdict(self)}


def trace_of(run: Run, control: Run | None) -> Trace:
    found = joins(run)
    verdict = judge_run(run, found)
    return Trace(
        path=run.path,
        kind=run.kind,
        verdict=verdict.verdict,
        cause=verdict.cause and tidy(verdict.cause),
        recovery_path=verdict.recovery_path,
        label=verdict.label,
        conversation=run.conversation,
        operations=[
            Call(
                tidy(op.key),
                op.tool and tidy(op.tool),
                op.state,
                tidy(op.detail),
                tidy(op.command or op.target or ""),
                op.path,
                op.line,
            )
            for op in run.operations
        ],
        incidents=run.incidents,
        claims=[tidy(claim.fields["text"]) for claim in run.named("claim")],
        joins=[replace(join, reason=tidy(join.reason)) for join in found],
        measures=measures(run),
        clocks=clocks(run),
        twins=compare(run, control) if control else None,
        unknown_records=run.unknown_records,
        damaged_lines=run.damaged_lines,
        notices=list(map(tidy, [*run.notices, *reservations(run)])),
    )
