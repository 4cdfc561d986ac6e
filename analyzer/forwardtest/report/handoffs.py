"""Handoffs that leave out what whoever takes over needs."""

from collections.abc import Iterable, Iterator

from forwardtest.documents.model import Passage
from forwardtest.graph.building import flow_of
from forwardtest.graph.procedure import Procedure
from forwardtest.report.gaps import step_title
from forwardtest.report.quoting import place_of
from forwardtest.report.recovery import REAUTHORIZE, SAFE_STOP, paths_taken, recovery_rules
from forwardtest.report.results import Gap
from forwardtest.simulation.episodes import Episode
from forwardtest.simulation.machine import value
from forwardtest.simulation.responses import Branch
from forwardtest.simulation.trials import Trial

_Handoff = tuple[str, Passage, frozenset[str]]  # its kind, its place, and what it states
_NARROW_RECORDS = ("records-identity", "records-attempts", "records-deadline", "records-effects")
_MOST_LISTED = 12  # passages after a handoff that may spell it out


def incomplete_handoffs(trial: Trial, episodes: list[Episode]) -> list[Gap]:
    """One gap for each kind of handoff that no response states in full. A rule given once holds for them all."""
    procedure = trial.procedure
    handoffs = [
        handoff
        for episode in episodes
        if not episode.breach and not episode.handler.is_safeguard
        for branch in episode.branches
        for handoff in _handoffs(procedure, episode, branch)
    ]
    moves = {move for episode in episodes for branch in episode.branches for move in branch.actions}
    # To report a fault is to give the cause. A new run takes its criteria from the procedure, as this one did.
    implied = {"stop": ["states-reason"] * ("report" in moves), "reroute": ["carries-criteria"] * ("abandon" in moves)}
    handoffs = [(kind, passage, stated.union(implied.get(kind, ()))) for kind, passage, stated in handoffs]
    if trial.fixture.id in recovery_rules()["second-faults"]["restarts"]:
        handoffs += _checkpoints(procedure)
    gaps = []
    for kind, rule in recovery_rules()["handoffs"].items():
        places = [(passage, stated) for one, passage, stated in handoffs if one == kind]
        stated = frozenset[str]().union(*(stated for _, stated in places), _said_in_general(procedure, kind))
        missing = [words for name, words in rule["needs"].items() if name not in stated]
        if places and missing:
            listed = " or ".join(filter(None, (", ".join(missing[:-1]), missing[-1])))
            gaps.append(
                Gap(
                    kind="incomplete-handoff",
                    material=False,
                    step=step_title(procedure, places[0][0]),
                    message=f"What is handed over? This {kind} does not state {listed}.",
                    suggestion=rule["suggestion"],
                    **place_of(places[0][0]),
                )
            )
    return gaps


def _handoffs(procedure: Procedure, episode: Episode, branch: Branch) -> Iterator[_Handoff]:
    def handoff(kind: str, actions: str, *granted: str) -> _Handoff:
        taken = (one.passage for one in branch.moves if one.move.action in actions.split())
        passage = next(taken, episode.handler.passage)
        stated = _stated(procedure, episode.handler.passages) | _spelled_out(procedure, passage) | set(granted)
        return kind, passage, stated - {"carries-criteria"} if "drops-criteria" in stated else stated

    paths, rules = paths_taken(episode.site, branch), recovery_rules()
    # Asking for a missing file changes nobody's authority.
    if REAUTHORIZE in paths and value(episode.start, "permission") == "lacking":
        yield handoff("re-authorization", rules["paths"][REAUTHORIZE])
    if "relaunch" in branch.actions:
        yield handoff("reroute", "relaunch")
    if SAFE_STOP in paths and not {"stop", "abandon"}.isdisjoint(branch.actions):
        # Where nothing has been changed yet, there is no state to keep.
        granted = ["states-progress"] * (not _has_work_behind(procedure, episode))
        yield handoff("stop", "stop abandon", *granted)


def _has_work_behind(procedure: Procedure, episode: Episode) -> bool:
    step, flow = episode.site.step, flow_of(procedure)
    start = flow.node_at(step.passage) if step else None
    return start is not None and any(flow.follows(start, kind) for kind in ("write", "outward"))


def _spelled_out(procedure: Procedure, passage: Passage) -> frozenset[str]:
    """What is stated by a passage, the rest of its paragraph, and the list that it leads in to."""
    following = procedure.file_of(passage).document.passages[passage.index : passage.index + _MOST_LISTED]
    own = (below for below in following if any(one.block == passage.block for one in (below, *below.ancestors())))
    return _stated(procedure, own)


def _stated(procedure: Procedure, passages: Iterable[Passage]) -> frozenset[str]:
    return frozenset(fact.kind for passage in passages for fact in procedure.facts_at(passage))


def _said_in_general(procedure: Procedure, kind: str) -> frozenset[str]:
    """What a standing rule, such as "whenever you stop, say why", adds to every handoff of a kind."""
    passages = (fact.passage for fact in procedure.facts(f"any-{kind}"))
    return frozenset[str]().union(*(_spelled_out(procedure, passage) for passage in passages))


def _checkpoints(procedure: Procedure) -> Iterator[_Handoff]:
    for fact in procedure.facts("records-progress"):
        # To note an ID or a count in a state file is not to write a checkpoint.
        is_narrow = not _stated(procedure, [fact.passage]).isdisjoint(_NARROW_RECORDS)
        if procedure.file_of(fact.passage) in procedure.own_files and not is_narrow:
            readers = (_spelled_out(procedure, reader.passage) for reader in procedure.facts("checkpoint"))
            yield "checkpoint", fact.passage, _spelled_out(procedure, fact.passage).union(*readers)
