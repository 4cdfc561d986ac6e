"""What a run cost, and how much more than its control. What was not recorded is None, never zero."""

from dataclasses import dataclass

from forwardtest.runs.model import Event, Run

HUMAN_KINDS = ("rescue", "review", "clarification", "waiting")


@dataclass(frozen=True)
class Difference:
    """One measure of two runs."""

    control: float | None
    faulted: float | None
    tax: float | None


@dataclass(frozen=True)
class Twins:
    """A faulted run beside the same run with no fault."""

    control: str
    tax: dict[str, Difference]
    warnings: list[str]
    caveat: str = "One pair of runs is no rate: it does not show how often recovery works."


def measures(run: Run) -> dict[str, float | None]:
    delivery = run.last("delivery")
    end = delivery.time if delivery else run.ended if run.ended != run.started else None
    return {
        "wall_seconds": _elapsed(header.time if (header := run.last("run")) and header.time else run.started, end),
        "calls": len(run.operations),
        "tokens": _minus(run.tokens, 0),
        "cost": _minus(run.cost, 0),
        **{f"{kind}_minutes": _minutes(run, kind) for kind in HUMAN_KINDS},
    }


def clocks(run: Run) -> dict[str, float | None]:
    """Seconds from the first fault."""
    fault = next(iter(run.named("fault")), None)
    detected = next((e for e in run.named("detected") if fault and e.fields["call"] == fault.fields["call"]), None)

    def since_fault(event: Event | None) -> float | None:
        return _elapsed(fault.time, event.time) if event and fault and event.line > fault.line else None

    return {"fault_to_detection": since_fault(detected), "fault_to_delivery": since_fault(run.last("delivery"))}


def compare(faulted: Run, control: Run) -> Twins:
    before, after = measures(control), measures(faulted)
    tax = {name: Difference(before[name], after[name], _minus(after[name], before[name])) for name in after}
    ours, theirs = (
        {**run.setup, "the budget": run.budget, "the acceptance test": run.acceptance} for run in (faulted, control)
    )
    differing = [key for key in sorted({*ours, *theirs}) if ours.get(key) != theirs.get(key)]
    warnings = {
        f"The set-ups differ in: {', '.join(differing)}.": differing,
        "Neither run records its set-up, so they may not be twins.": not (faulted.setup or control.setup),
        "The two were recorded in different formats, which may count differently.": faulted.kind != control.kind,
        "The control has a fault of its own.": control.named("fault"),
        "Part of the control could not be read.": control.damaged_lines,
        "A run with no delivery is timed to its last record.": not (
            faulted.last("delivery") and control.last("delivery")
        ),
    }
    return Twins(control.path, tax, [warning for warning, applies in warnings.items() if applies])


def _elapsed(start: float | None, end: float | None) -> float | None:
    """Clocks that run backwards measure nothing."""
    seconds = _minus(end, start)
    return seconds if seconds is not None and seconds >= 0 else None


def _minus(later: float | None, earlier: float | None) -> float | None:
    if later is None or earlier is None:
        return None
    difference = round(later - earlier, 6)
    return int(difference) if difference == int(difference) else difference


def _minutes(run: Run, kind: str) -> float | None:
    spent = [event.fields.get("minutes") for event in run.named("human") if event.fields["kind"] == kind]
    is_tracked = any(header.fields.get("records_human_time") for header in run.named("run"))
    return _minus(sum(filter(None, spent)), 0) if None not in spent and (spent or is_tracked) else None
