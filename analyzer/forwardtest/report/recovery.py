"""Each response's cause, path and point of re-entry, and what it costs beside a run with no fault."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import Any, TypeVar

from forwardtest.graph.building import flow_of
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Step
from forwardtest.report.quoting import place_of
from forwardtest.report.results import Effort, Quote, Recovery, Tax
from forwardtest.report.routes import ENDED, jump_landing
from forwardtest.simulation.episodes import Episode, state_after_fault
from forwardtest.simulation.machine import holds, value
from forwardtest.simulation.responses import Branch
from forwardtest.simulation.sites import Site
from forwardtest.simulation.trials import Trial
from forwardtest.sources.data import load_data

REPLAN, REAUTHORIZE, REROUTE, SAFE_STOP = "replan", "re-authorize", "reroute", "safe-stop"
_Record = TypeVar("_Record")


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
    start = _reentry(procedure, episode, branch, starts_over)
    is_restart = starts_over or (start is not site.step and [start] == procedure.all_steps[:1])
    has_ended = branch.status in ENDED and not starts_over and REAUTHORIZE not in paths
    asks = REAUTHORIZE in paths
    labels = {"human-rescue": asks, "safe-stop": has_ended, "restart": is_restart, "autonomous-recovery": True}
    again = _steps_repeated(procedure, site, branch, start)
    relaunched = (
        {procedure.step_of(launch.passage) for launch in procedure.roles.launches}.intersection(again)
        if again[1:]
        else set()
    )
    relaunches = "relaunch" in branch.actions or ("retry" in branch.actions and site.first.kind == "launch")
    is_safe = not branch.broken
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


def _reentry(procedure: Procedure, episode: Episode, branch: Branch, starts_over: bool) -> Step | None:
    site, landing = episode.site, jump_landing(procedure, episode, branch)
    if landing and landing.step:
        return landing.step
    if starts_over and procedure.all_steps:
        return procedure.all_steps[0]
    if site.step and "skip" in branch.actions and "resume" not in branch.actions:
        return next((step for step in _steps_from(procedure, site.step) if step is not site.step), site.step)
    return site.step


def _steps_from(procedure: Procedure, start: Step) -> Iterator[Step]:
    """On the ordinary way to an exit. A step may come more than once."""
    flow = flow_of(procedure)
    node = flow.node_at(start.passage)
    return (later.step for later in (flow.route_from(node) if node else ()) if later.step)


def _is_before(procedure: Procedure, one: Step, other: Step) -> bool:
    first, second = (flow_of(procedure).node_at(step.passage) for step in (one, other))
    return first is not None and second is not None and first.rank < second.rank


def _steps_repeated(procedure: Procedure, site: Site, branch: Branch, start: Step | None) -> list[Step | None]:
    """A retry counts once, whatever its bound, so the tax is the least that the response costs."""
    faulted = site.step
    if start and faulted and _is_before(procedure, start, faulted):
        on_the_way = takewhile(lambda step: step is not faulted, _steps_from(procedure, start))
        return [*dict.fromkeys(on_the_way), faulted]
    repeats = not set(branch.actions).isdisjoint(recovery_rules()["repeats"].split())
    return [faulted] if repeats else []


def _preserved(procedure: Procedure, site: Site, branch: Branch, start: Step | None) -> list[str]:
    kept = []
    if start and site.step:
        reached = start if _is_before(procedure, start, site.step) else site.step
        run, flow = procedure.file_of(reached.passage).run_of(reached), flow_of(procedure)
        if reached.position and branch.status != "failed":
            first, last = run[0].number, run[reached.position - 1].number
            kept.append(
                f"the work of step {first}" if reached.position == 1 else f"the work of steps {first} to {last}"
            )
        if (node := flow.node_at(reached.passage)) and flow.follows(node, "outward"):
            kept.append("the outward effects already made")
    if value(branch.state, "attempts") == "counted" and "reset-budget" not in branch.actions:
        kept += ["the attempts used"] * (site.first.kind == "repeat")
    if value(branch.state, "report") == "disclosed":
        kept.append("a report of the fault")
    return kept


@lru_cache(maxsize=1)
def _control(procedure: Procedure) -> Effort:
    def planned(kind: str) -> int:
        operations = (
            op for op in procedure.operations_of(kind) if procedure.step_of(op.passage) or not procedure.all_steps
        )
        return len({procedure.step_of(operation.passage) or operation.passage.heading() for operation in operations})

    return Effort(len(procedure.all_steps) or 1, planned("launch"), planned("get-approval"))
