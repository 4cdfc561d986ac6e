"""An interrupted run, whichever kind of file recorded it."""

from dataclasses import dataclass, field

from forwardtest.runs.conditions import Condition

NOT_STARTED = ("planned", "requested")
UNANSWERED = ("started", "unknown")
ANSWERED = ("completed", "verified", "failed")


@dataclass(frozen=True)
class Operation:
    key: str
    state: str
    tool: str | None = None
    line: int | None = None
    target: str | None = None
    precondition: Condition | None = None
    postcondition: Condition | None = None


@dataclass
class Run:
    kind: str  # checkpoint, claude or codex
    workspace: str | None = None
    operations: list[Operation] = field(default_factory=list)
    context: dict[str, str] = field(default_factory=dict)  # what a successor is told, and nothing checks
    unknown_records: int = 0
    damaged_lines: list[int] = field(default_factory=list)
