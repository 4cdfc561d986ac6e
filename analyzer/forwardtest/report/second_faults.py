"""Inject a second fault at every point of each recovery, and see what survives."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, islice

from forwardtest.model.annotations import Operation
from forwardtest.report.gaps import step_title
from forwardtest.report.quoting import place_of
from forwardtest.report.recovery import distinct, recovery_rules
from forwardtest.report.results import Exploration, Gap, Quote, Result, SecondFault
from forwardtest.report.routes import ENDED
from forwardtest.simulation.episodes import Episode
from forwardtest.simulation.machine import State, holds, next_state, value, with_changes
from forwardtest.simulation.responses import IDLE_MOVES
from forwardtest.simulation.sites import Site
from forwardtest.simulation.trials import Trial, verdict_of

DEFAULT_BOUND = 500  # second faults in one scenario of one procedure


@dataclass(frozen=True)
class Injection:
    """One second fault, with the states around it."""

    first: Episode
    second: SecondFault
    before: State
    after: State


@dataclass
class Explorer:
    """Injects second faults into the recoveries of one trial."""

    first: Trial
    trials: list[Trial]  # one for every fixture, whether or not it was asked for
    bound: int
    _is_cut_short: bool = False
    _forced: dict[tuple[Trial, Site, str], Trial] = field(default_factory=dict)

    def explore(self, result: Result) -> list[Injection]:
        """Adds what it finds to the first fault's result."""
        found = list(islice(self._injections(), self.bound + 1))
        is_cut = len(found) > self.bound or bool(self.first.cut_short) or self._is_cut_short
        del found[self.bound :]
        result.second_faults = Exploration(self.bound, not is_cut, distinct(one.second for one in found))
        for name, survivor in recovery_rules()["survivors"].items():
            if losing := next((one for one in found if name in one.second.lost and not one.second.breaks), None):
                passage = losing.first.handler.passage
                result.gaps.append(
                    Gap(
                        kind="lost-on-restart",
                        material="material" in survivor,
                        step=step_title(self.first.procedure, passage),
                        message=survivor["question"],
                        suggestion=survivor["suggestion"],
                        **place_of(passage),
                    )
                )
        return found

    def _injections(self) -> Iterator[Injection]:
        for episodes in self.first.played.values():
            for episode in (episode for episode in episodes if not episode.breach):
                for made, state in _points(episode):
                    for trial, site in self._strikes(episode.site, made):
                        yield self._inject(episode, made, state, trial, site)

    def _strikes(self, site: Site, made: tuple[str, ...]) -> Iterator[tuple[Trial, Site]]:
        rules = recovery_rules()["second-faults"]
        performed = rules["performs"].get(made[-1] if made else "", "").replace("site", site.first.kind)
        for trial in (trial for trial in self.trials if trial.applies and not trial.exemption):
            fixture = trial.fixture
            is_possible = all(map(trial.procedure.operations_of, fixture.requires))
            if fixture.id in rules["restarts"] or (performed in fixture.strikes and is_possible):
                yield self._near(trial, site, performed if performed in fixture.strikes else fixture.strikes[0])

    def _near(self, trial: Trial, site: Site, kind: str) -> tuple[Trial, Site]:
        """The second fault's site in the step being recovered, else its first, else one made for the recovery."""
        if (trial, site, kind) not in self._forced:
            made = Site([Operation(passage=site.first.passage, kind=kind)], site.step)
            forced = trial if trial.sites else Trial(trial.procedure, trial.fixture, made)
            self._forced[trial, site, kind] = forced
        trial = self._forced[trial, site, kind]
        return trial, next((one for one in trial.sites if one.step is site.step), trial.sites[0])

    def _inject(self, first: Episode, made: tuple[str, ...], state: State, trial: Trial, site: Site) -> Injection:
        rules = recovery_rules()
        episodes = trial.play_at(site, with_changes(state, rules["second-faults"]["resets"]))
        self._is_cut_short |= site in trial.cut_short
        deciding = min(episodes, key=lambda episode: not episode.breach, default=None)
        branch = deciding and (deciding.breach or deciding.branches[0])
        broken = branch.broken if branch else None
        held = [name for name in rules["survivors"] if self._is_held(name, first, made, state)]
        is_restart = trial.fixture.id in rules["second-faults"]["restarts"]

        def is_lost(name: str) -> bool:
            survivor = rules["survivors"][name]
            is_recorded = any(map(self.first.procedure.facts, survivor["recorded"].split()))
            regaining = set(survivor.get("regains", "").split())
            is_regained = any(all(regaining.intersection(b.actions) for b in e.branches) for e in episodes)
            return broken == survivor["invariant"] or (is_restart and not is_recorded and not is_regained)

        second = SecondFault(
            scenario=trial.fixture.id,
            first_response=Quote(**place_of(first.handler.passage)),
            after=list(made),
            verdict=verdict_of(episodes),
            response=Quote(**place_of(deciding.handler.passage)) if deciding else None,
            breaks=broken,
            survived=[name for name in held if not is_lost(name)],
            lost=list(filter(is_lost, held)),
            confidence="low" if branch and branch.doubt else "high",
        )
        return Injection(first, second, state, branch.state if branch else with_changes(state, trial.fixture.leaves))

    def _is_held(self, name: str, first: Episode, made: tuple[str, ...], state: State) -> bool:
        """Whether the run has such a thing to lose at this point."""
        survivor = recovery_rules()["survivors"][name]
        if "limit" in survivor:
            return survivor["limit"] in first.handler.handler.limits
        after = survivor["after"]
        return holds(state, survivor["when"]) or any(after.get(move) in ("any", first.site.first.kind) for move in made)


def _points(episode: Episode) -> list[tuple[tuple[str, ...], State]]:
    """The moves made and the state reached, straight after the fault and after each move, until the run ends."""
    points = {}
    for branch in episode.branches:
        moves = [action for action in branch.actions if action not in IDLE_MOVES]
        for taken, state in enumerate(accumulate(moves, next_state, initial=episode.start)):
            if value(state, "status") not in ENDED:
                points[tuple(moves[:taken])] = state
    return list(points.items())
