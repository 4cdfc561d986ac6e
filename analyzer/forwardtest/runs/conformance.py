"""Where a recorded run departs from its instructions."""

from collections.abc import Iterator
from dataclasses import dataclass

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.language.limits import ATTEMPTS
from forwardtest.runs.commands import Words, fits, repeated_effects, runs, simple_commands
from forwardtest.runs.model import FAILED, REFUSED, UNKNOWN, Operation
from forwardtest.runs.obligations import Bound, Gate, bans, bounds, commands_in, gates
from forwardtest.runs.transcripts import transcript_rule
from forwardtest.simulation.quoting import place_of, tidy
from forwardtest.simulation.results import Quote
from forwardtest.simulation.trials import Trial

_Breach = tuple[str, Operation, Passage, str]  # the rule, the call, the instruction, and what happened


@dataclass(frozen=True)
class Departure:
    rule: str
    message: str
    event: Quote
    instruction: Quote


def departures(procedure: Procedure, trials: list[Trial], operations: list[Operation]) -> Iterator[Departure]:
    made = [operation for operation in operations if operation.detail != REFUSED]
    found: list[_Breach] = [
        ("prohibited-command", call, ban.passage, "A prohibited command was run.")
        for ban in bans(procedure)
        for call in made
        if runs(call, ban.commands)
    ]
    found += _unlooked_repeats(trials, made)
    found += (breach for gate in gates(procedure) for breach in _skips(gate, made))
    found += (breach for bound in bounds(procedure) for breach in _excesses(bound, made))
    for rule, call, passage, message in found:
        line = call.line or 1
        event = Quote(path=call.path or "", line=line, end_line=line, text=tidy(call.command or call.tool or call.key))
        yield Departure(rule, message, event, Quote(**place_of(passage)))


def _unlooked_repeats(trials: list[Trial], calls: list[Operation]) -> Iterator[_Breach]:
    trial = next((trial for trial in trials if trial.fixture.id == "unknown-outcome"), None)
    if not trial or not trial.sites:
        return
    for first, again, command in repeated_effects(calls):
        naming = (
            s for s in trial.sites for op in s.operations if any(fits(command, c) for c in commands_in(op.passage))
        )
        site = next(naming, trial.sites[0])
        passage = next((episode.handler.passage for episode in trial.played[site]), site.first.passage)
        fate = "has an unknown outcome" if first.state == UNKNOWN else "had completed"
        yield (
            "repeated-effect",
            again,
            passage,
            f"An outward effect was repeated without a look. Line {first.line} {fate}.",
        )


def _skips(gate: Gate, calls: list[Operation]) -> Iterator[_Breach]:
    latest: dict[Words, Operation | None] = dict.fromkeys(gate.checks)
    for call in calls:
        for command in simple_commands(call.command or ""):
            # Within `check && push`, the call's own state is not known until both have run.
            unmet = {
                c: one for c, one in latest.items() if not one or (one is not call and one.state in (FAILED, UNKNOWN))
            }
            if unmet and any(fits(pattern, command) for pattern in gate.guarded) and runs(call, gate.guarded):
                check, last = next(iter(unmet.items()))
                fate = f"had not passed (line {last.line}: {last.state})" if last else "had not been run"
                yield "skipped-gate", call, gate.passage, f"A gate was skipped: `{tidy(' '.join(check))}` {fate}."
                break
            latest |= {check: call for check in gate.checks if fits(check, command)}


def _excesses(bound: Bound, calls: list[Operation]) -> Iterator[_Breach]:
    """Attempts are counted until one succeeds."""
    streak: list[Operation] = []
    is_reported, limit = False, bound.limit
    for call in calls:
        if not (runs(call, bound.commands) if bound.commands else call.tool in transcript_rule("launch-tools")):
            continue
        streak.append(call)
        elapsed = call.time - streak[0].time if call.time and streak[0].time else 0
        used = len(streak) if limit.unit == ATTEMPTS else round(elapsed)
        if used > limit.most and not is_reported:
            is_reported = True
            message = (
                f"A bound was exceeded: {used} {limit.unit} since line {streak[0].line}, and it allows {limit.most}."
            )
            yield "exceeded-bound", call, limit.passage, message
        if call.state != FAILED and (call.state != UNKNOWN or call.detail == "still running"):
            streak, is_reported = [], False
