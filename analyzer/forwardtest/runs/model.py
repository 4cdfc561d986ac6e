"""A recorded run, whichever kind of file recorded it."""

from dataclasses import dataclass, field
from typing import Any

from forwardtest.runs.conditions import Condition

COMPLETED, FAILED, UNKNOWN = "completed", "failed", "unknown"
NOT_STARTED = ("planned", "requested")
UNANSWERED = ("started", UNKNOWN)
ANSWERED = (COMPLETED, "verified", FAILED)
REFUSED = "refused"  # the detail of a call that was never let run
NO_STATUS = "no exit status is recorded"  # of a command in a script that ended
RUNNING, SERVER_ERROR = "still running", "a server error"
REOPENED, HANDED_OFF, FRESH = "reopened", "fresh-with-handoff", "fresh"
EVENTS = "events"  # the kind of our own format


@dataclass(eq=False)
class Operation:
    """One tool call of a recorded run, and how it ended."""

    key: str
    state: str
    tool: str | None = None
    path: str | None = None
    line: int | None = None
    time: float | None = None
    detail: str = ""  # why it is in that state
    command: str | None = None
    folder: str | None = None  # where the command ran
    effect: str | None = None  # the idempotency key of its outward effect
    looks_for: str | None = None  # the key of an effect that it reads
    target: str | None = None
    precondition: Condition | None = None
    postcondition: Condition | None = None
    parts: list["Operation"] = field(default_factory=list)  # of a patch: one for each file, with its conditions


@dataclass(frozen=True)
class Event:
    """A record of our own format."""

    name: str
    line: int
    time: float | None
    fields: dict[str, Any]


@dataclass
class Run:
    """A recorded run, whichever host wrote it."""

    kind: str  # checkpoint, events, claude or codex
    path: str = ""
    workspace: str | None = None
    operations: list[Operation] = field(default_factory=list)
    context: dict[str, str] = field(default_factory=dict)  # what a successor is told, and nothing checks
    setup: dict[str, Any] = field(default_factory=dict)
    budget: dict[str, float] = field(default_factory=dict)
    acceptance: str | None = None  # the test declared beforehand
    events: list[Event] = field(default_factory=list)
    incidents: dict[str, int] = field(default_factory=dict)
    conversation: str | None = None  # how it went on after a break
    started: float | None = None
    ended: float | None = None
    tokens: float | None = None
    cost: float | None = None
    unknown_records: int = 0
    orphan_results: int = 0  # with no call
    damaged_lines: list[int] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)

    def note_time(self, time: float | None) -> None:
        if time is not None:
            self.started, self.ended = min(time, self.started or time), max(time, self.ended or time)

    def named(self, name: str) -> list[Event]:
        return [event for event in self.events if event.name == name]

    def last(self, name: str) -> Event | None:
        return next(reversed(self.named(name)), None)
