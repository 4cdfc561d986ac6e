"""Each response's cause, path and point of re-entry, and what it costs beside a run with no fault."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import Any, TypeVar

from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Step
from forwardtest.report.quoting import place_of
from forwardtest.report.results import Effort, Quote, Recovery, Tax
from forwardtest.simulation.episodes import Branch, Episode, jump_target, state_after_fault
from forwardtest.simulation.machine import holds, value
from forwardtest.simulation.sites import Site
from forwardtest.simulation.trials import Trial
from forwardtest.sources.data import load_data

REPLAN, REAUTHORIZE, REROUTE, SAFE_STOP = "replan", "re-authorize", "reroute", "safe-stop"
_Record = TypeVar("_Record")
ENDED = ("stopped", "failed")


def recovery_rules() -> Any:
    return load_data("rules/recovery.yaml")


def distinct(records: Iterable[_Record]) -> list[_Record]:
    return list({repr(record): record for record in records}.values())


def recoveries(trial: Trial, episodes: list[Episode]) -> list[Recovery]:
    """Every response at one of its sites, and every site with one of its responses."""
    seen: set[object] = set()
    # A heading over several cases only leads to them, and says nothing of its own.
    episodes = [one for one in episodes if any(set(b.actions) != {"consider"} for b in one.branches)] or episodes
    found = []
    for episode in episodes:
        if not seen.issuperset((episode.handler, episode.site)):
            seen.update((episode.handler, episode.site))
            found += [describe_branch(trial, episode, branch) for branch in episode.branches]
    return distinct(found)


def describe_branch(trial: Trial, episode: Episode, branch: Branch) -> Recovery:
    procedure, site = trial.procedure, episode.site
    after_fault = state_after_fault(procedure, trial.fixture, site)
    paths = paths_taken(site, branch)
    starts_over = any(procedure.says(passage, "starts-over") for passage in episode.handler.passages) and (
        # To start over with a fresh worker is to redo one step.
        "relaunch" not in branch.actions or branch.status == "failed"
    )
    start = _reentry(procedure, site, branch, starts_over)
    is_restart = starts_over or (start is not site.step and (start,) == procedure.steps[:1])
    has_ended = branch.status in ENDED and not starts_over and REAUTHORIZE not in paths
    asks = REAUTHORIZE in paths
    labels = {"human-rescue": asks, "safe-stop": has_ended, "restart": is_restart, "autonomous-recovery": True}
    again = _steps_repeated(procedure, site, branch, start)
    launches = procedure.operations_from(start, "launch") if again[1:] else ()
    relaunched = set(takewhile(again.__contains__, (procedure.step_of(launch.passage) for launch in launches)))
    relaunches = "relaunch" in branch.actions or ("retry" in branch.actions and site.first.kind == "launch")
    is_safe = not branch.outcome.broken
    return Recovery(
        site=Quote(**place_of(site.first.passage)),
        response=Quote(**place_of(episode.handler.passage)),
        cause=next(one["cause"] for one in recovery_rules()["causes"] if holds(after_fault, one["when"])),
        recovery_path=paths[0] if is_safe else None,
        fallback_path=paths[-1] if is_safe and paths[-1] != paths[0] else None,
        reentry=None if has_ended and paths == [SAFE_STOP] else Quote(**place_of((start or site.first).passage)),
        preserved=_preserved(procedure, site, branch, start),
        label=next(label for label, fits in labels.items() if fits) if is_safe else None,
        control=_control(procedure),
        tax=Tax(len(again), len(relaunched - {site.step}) + relaunches, int(asks)),
    )


def paths_taken(site: Site, branch: Branch) -> list[str]:
    rules = recovery_rules()
    path_of = {action: path for path, actions in rules["paths"].items() for action in actions.split()}
    if site.first.kind in rules["capabilities"].split():
        path_of["fall-back"] = REROUTE
    paths = [path_of[action] for action in branch.actions if action in path_of]
    # In "stop and ask" and "stop, revise the plan and go on", the stop is only a pause.
    if REAUTHORIZE in paths or branch.status not in ENDED:
        paths = [path for path in paths if path != SAFE_STOP]
    return paths or [REPLAN]


def _reentry(procedure: Procedure, site: Site, branch: Branch, starts_over: bool) -> Step | None:
    jumps = [target for _, action, _ in branch.moves if (target := jump_target(procedure, action))]
    if jumps or (starts_over and procedure.steps):
        return jumps[-1] if jumps else procedure.steps[0]
    if site.step and "skip" in branch.actions and "resume" not in branch.actions:
        return procedure.steps_from(site.step)[:2][-1]
    return site.step


def _steps_repeated(procedure: Procedure, site: Site, branch: Branch, start: Step | None) -> list[Step | None]:
    """A retry counts once, whatever its bound, so the tax is the least that the response costs."""
    faulted, steps = site.step, procedure.steps
    if start and faulted and start.passage.index < faulted.passage.index:
        return [*steps[start.position : faulted.position + 1]]
    repeats = not set(branch.actions).isdisjoint(recovery_rules()["repeats"].split())
    return [faulted] if repeats else []


def _preserved(procedure: Procedure, site: Site, branch: Branch, start: Step | None) -> list[str]:
    steps = procedure.steps
    reached = min(step.position for step in (start, site.step) if step) if start and site.step else 0
    kept = []
    if reached and branch.status != "failed":
        first, last = steps[0].number, steps[reached - 1].number
        kept.append(f"the work of step {first}" if reached == 1 else f"the work of steps {first} to {last}")
    if reached and procedure.has_before(steps[reached], "outward"):
        kept.append("the outward effects already made")
    if value(branch.outcome.state, "attempts") == "counted" and "reset-budget" not in branch.actions:
        kept += ["the attempts used"] * (site.first.kind == "repeat")
    if value(branch.outcome.state, "report") == "disclosed":
        kept.append("a report of the fault")
    return kept


@lru_cache(maxsize=1)
def _control(procedure: Procedure) -> Effort:
    def planned(kind: str) -> int:
        operations = (
            op for op in procedure.operations_of(kind) if procedure.step_of(op.passage) or not procedure.steps
        )
        return len({procedure.step_of(operation.passage) or operation.passage.heading() for operation in operations})

    return Effort(len(procedure.steps) or 1, planned("launch"), planned("get-approval"))
