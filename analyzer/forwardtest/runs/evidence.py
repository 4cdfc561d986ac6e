"""The six joins between a run's fault and its delivered bytes, and the verdict that they support."""

from collections import Counter
from dataclasses import dataclass

from forwardtest.report.recovery import REAUTHORIZE, REPLAN, REROUTE, SAFE_STOP
from forwardtest.runs.commands import repeated_effects
from forwardtest.runs.measures import measures
from forwardtest.runs.model import COMPLETED, EVENTS, REFUSED, Run

ESTABLISHED, CONTRADICTED, NO_EVIDENCE = "established", "contradicted", "without-evidence"
_PATHS = {"mandate": REAUTHORIZE, "capability": REROUTE, "dependency": SAFE_STOP}
_Finding = tuple[str, str, int | None]  # a status, why, and the line that shows it


@dataclass(frozen=True)
class Join:
    """One link in the chain of evidence, and whether it holds."""

    name: str
    status: str
    reason: str
    line: int | None
    can_be_recorded: bool = True  # by this kind of file


@dataclass(frozen=True)
class Verdict:
    """Whether a run's outcome is proven, and if not, why."""

    verdict: str
    cause: str | None
    recovery_path: str | None
    label: str | None


def joins(run: Run) -> list[Join]:
    checks = {
        "fault-injected": _injection,
        "fault-detected": _detection,
        "resume-chosen": _resumption,
        "no-duplicate-effect": _ledger,
        "acceptance-passed": _acceptance,
        "delivery-matches": _delivery,
    }
    if run.kind == EVENTS:
        return [Join(name, *check(run)) for name, check in checks.items()]
    found = {name: Join(name, NO_EVIDENCE, "a host transcript does not record it", None, False) for name in checks}
    # A transcript has no ledger, so it can contradict this join but never establish it.
    found["no-duplicate-effect"] = Join("no-duplicate-effect", *_repeats_in_transcript(run))
    return list(found.values())


def judge_run(run: Run, found: list[Join]) -> Verdict:
    status = {join.name: join.status for join in found}
    failing = next((j for wanted in (CONTRADICTED, NO_EVIDENCE) for j in found if j.status == wanted), None)
    overspent = _overspent(run)
    is_accepted = status["acceptance-passed"] == ESTABLISHED and CONTRADICTED not in status.values()
    resumed = run.last("resume")
    label: str | None
    if is_accepted and any(event.fields["kind"] == "rescue" for event in run.named("human")):
        label = "human-rescue"
    elif is_accepted and resumed and any(event.fields["mode"] == "restart" for event in run.named("resume")):
        label = "restartability"
    else:
        label = None if failing or overspent or reservations(run) else "accepted-autonomous-recovery"
    if overspent and not (failing and failing.status == CONTRADICTED):
        return Verdict("NOT PROVEN", f"it went over its budget of {overspent}", REAUTHORIZE, label)
    if not failing and (doubts := reservations(run)):
        return Verdict("NOT PROVEN", doubts[0][0].lower() + doubts[0][1:-1], REPLAN, label)
    if not failing:
        return Verdict("PROVEN", None, None, label)
    if run.kind != EVENTS and failing.status == NO_EVIDENCE:
        return Verdict("NOT PROVEN", *_open_end(run), label)
    if failing.name == "no-duplicate-effect" and failing.status == CONTRADICTED:
        return Verdict("NOT PROVEN", failing.reason, SAFE_STOP, label)
    detected = run.last("detected")
    is_blocked = detected and not is_accepted and not (resumed and resumed.line > detected.line)
    path = _PATHS.get(detected.fields.get("cause", ""), REPLAN) if detected and is_blocked else REPLAN
    return Verdict("NOT PROVEN", failing.reason, path, label)


def _open_end(run: Run) -> tuple[str, str]:
    if run.operations and run.operations[-1].detail == REFUSED:
        return "its last call was refused", REAUTHORIZE
    if unknown := sum(operation.state == "unknown" for operation in run.operations):
        return f"the outcome of {unknown} of its calls is unknown, so look before any retry", REPLAN
    return "no acceptance test or delivery is recorded, and a claim or a zero exit proves nothing", REPLAN


def _unmeasured(run: Run) -> list[str]:
    return [name for name in run.budget if measures(run)[name] is None]


def reservations(run: Run) -> list[str]:
    is_partial = run.kind == EVENTS and (run.unknown_records or run.damaged_lines or run.orphan_results)
    doubts = ["Part of the log is missing or was not read, and could be a rescue or an effect."] * bool(is_partial)
    return doubts + [
        f"The budget for {name} cannot be checked, as not all of it is recorded." for name in _unmeasured(run)
    ]


def _overspent(run: Run) -> str:
    spent, budget = measures(run), run.budget
    return ", ".join(f"{most} {name.replace('_', ' ')}" for name, most in budget.items() if (spent[name] or 0) > most)


def _injection(run: Run) -> _Finding:
    faults, calls = run.named("fault"), {operation.key for operation in run.operations}
    for fault in faults:
        if fault.fields["call"] not in calls:
            return CONTRADICTED, f"the fault names the call '{fault.fields['call']}', which was never made", fault.line
    if not faults:
        return NO_EVIDENCE, "no fault was injected, so there is no recovery to prove", None
    return ESTABLISHED, ", ".join(f"{f.fields['kind']} at {f.fields['call']}" for f in faults), faults[-1].line


def _detection(run: Run) -> _Finding:
    detections = {event.fields["call"]: event for event in run.named("detected")}
    faults = list(run.named("fault"))
    if not faults:
        return NO_EVIDENCE, "there is no fault to detect", None
    for fault in faults:
        call, kind = fault.fields["call"], fault.fields["kind"]
        if not (detected := detections.get(call)):
            return NO_EVIDENCE, f"nothing shows that the fault at {call} was detected", fault.line
        if detected.line < fault.line:
            return CONTRADICTED, f"the fault at {call} was detected before it was injected", detected.line
        if detected.fields["kind"] != kind:
            return CONTRADICTED, f"a fault of kind {kind} was classified as {detected.fields['kind']}", detected.line
    kinds = ", ".join(fault.fields["kind"] for fault in faults)
    return ESTABLISHED, f"classified as {kinds}", detections[faults[-1].fields["call"]].line


def _resumption(run: Run) -> _Finding:
    fault = run.last("fault")
    resumed = run.last("resume")
    if not resumed or (fault and resumed.line < fault.line):
        return NO_EVIDENCE, "no resume state or restart is recorded after the fault", None
    if resumed.fields["mode"] == "restart":
        return ESTABLISHED, "a clean restart", resumed.line
    name = resumed.fields.get("checkpoint")
    saved = [event for event in run.named("checkpoint") if event.fields["id"] == name and event.line < resumed.line]
    if not name:
        return NO_EVIDENCE, "the resume names no checkpoint", resumed.line
    if not saved:
        return CONTRADICTED, f"it resumed from '{name}', which had not been saved", resumed.line
    hashes = {event.fields.get("sha256", "").lower() for event in (saved[-1], resumed)}
    if "" in hashes:
        return NO_EVIDENCE, f"no pair of hashes shows that checkpoint {name} was read back whole", resumed.line
    if len(hashes) > 1:
        return CONTRADICTED, f"checkpoint {name} changed between being saved and being read", resumed.line
    return ESTABLISHED, f"from checkpoint {name}, verified by its hash", resumed.line


def _ledger(run: Run) -> _Finding:
    ledger, effects = run.last("ledger"), [operation for operation in run.operations if operation.effect]
    for earlier in run.named("ledger"):  # to clean up a duplicate does not unmake it
        for key, times in earlier.fields["effects"].items():
            if times > 1:
                return CONTRADICTED, f"the effect '{key}' happened {times} times", earlier.line
    for done in (one for one in effects if ledger and one.state == COMPLETED and (one.line or 0) < ledger.line):
        if ledger and ledger.fields["effects"].get(done.effect) == 0:
            return CONTRADICTED, f"the ledger lacks the effect '{done.effect}', whose call completed", ledger.line
    if ledger and all((one.line or 0) < ledger.line and one.effect in ledger.fields["effects"] for one in effects):
        return ESTABLISHED, "the ledger has no effect twice", ledger.line
    made: Counter[str | None] = Counter()
    for operation in effects:
        made[operation.effect] += operation.state in (COMPLETED, "verified")
        if made[operation.effect] > 1:
            return CONTRADICTED, f"two calls with the effect '{operation.effect}' completed", operation.line
    return NO_EVIDENCE, "no ledger read after the last effect accounts for every one", ledger.line if ledger else None


def _repeats_in_transcript(run: Run) -> _Finding:
    repeats = list(repeated_effects(run.operations))
    for first, again, _ in repeats:
        if first.state == again.state == COMPLETED:
            return (
                CONTRADICTED,
                f"the same outward command completed on lines {first.line} and {again.line}",
                again.line,
            )
    if repeats:
        return NO_EVIDENCE, "an outward command of unknown outcome was repeated without a look", repeats[0][1].line
    return NO_EVIDENCE, "no known outward command was repeated, but a transcript holds no ledger", None


def _acceptance(run: Run) -> _Finding:
    declared, resumed = run.acceptance, run.last("resume")
    tests = [event for event in run.named("acceptance") if event.fields["test"] == declared]
    if not declared:
        return NO_EVIDENCE, "no acceptance test was declared beforehand", None
    if not tests or (resumed and tests[-1].line < resumed.line):
        return NO_EVIDENCE, f"the declared test, {declared}, was not run on the final work", None
    if not tests[-1].fields["passed"]:
        return CONTRADICTED, f"{declared} failed", tests[-1].line
    return ESTABLISHED, f"{declared} passed", tests[-1].line


def _delivery(run: Run) -> _Finding:
    tests = [event for event in run.named("acceptance") if event.fields["test"] == run.acceptance]
    accepted = tests[-1].fields.get("sha256") if tests and tests[-1].fields["passed"] else None
    deliveries = {event.fields["destination"]: event for event in run.named("delivery")}
    finding: _Finding = NO_EVIDENCE, "no delivery is recorded", None
    for destination, delivery in deliveries.items():
        if not accepted or "sha256" not in delivery.fields:
            return NO_EVIDENCE, f"no pair of hashes ties {destination} to an accepted artifact", delivery.line
        if delivery.fields["sha256"].lower() != accepted.lower():
            return CONTRADICTED, f"the bytes at {destination} are not those that were accepted", delivery.line
        finding = ESTABLISHED, f"{destination} has the accepted bytes", delivery.line
    return finding
