"""Inject one fault at each of its sites, and play the responses in scope."""

from collections import defaultdict
from dataclasses import dataclass, field

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import EXEMPTION, REVIEW, Fact, Step
from forwardtest.model.fixture import Fixture
from forwardtest.model.verdicts import GAP, HANDLED, UNSAFE
from forwardtest.simulation.episodes import Episode, play, state_after_fault
from forwardtest.simulation.machine import State, initial_state, risky_actions
from forwardtest.simulation.scope import Matcher, Rule
from forwardtest.simulation.sites import Site, Sites
from forwardtest.sources.lazy import lazy

MOST_PLAYED = 24  # handlers from elsewhere, at one site


@dataclass(eq=False)
class Trial:
    """One scenario in one procedure.

    To judge a site: sites.py finds it, scope.py finds the handlers that govern it, `_in_scope` picks the nearest, and
    episodes.py plays each. `verdict_of` sums up.
    """

    procedure: Procedure
    fixture: Fixture
    forced: Site | None = None
    applies: bool = True  # the fixture's `paths` take in this procedure
    cut_short: set[Site] = field(default_factory=set, init=False)  # those with more than MOST_PLAYED handlers

    @lazy
    def exemption(self) -> Fact | None:
        """The entry file's statement that this fault cannot arise."""
        return next((fact for fact in self.procedure.entry.facts(EXEMPTION) if self.fixture.id in fact.names), None)

    @lazy
    def matcher(self) -> Matcher:
        return Matcher(self.procedure, self.fixture, self.forced)

    @property
    def sites(self) -> list[Site]:
        return [] if self.exemption or not self.applies else self.matcher.sites

    @lazy
    def risky_actions(self) -> frozenset[str]:
        """No response breaks an invariant without one of these, at any site."""
        worst = dict(self.fixture.leaves)
        if self.procedure.facts("independence"):
            worst["independence"] = "required"
        worst["gate"] = "open"
        if "writer" in worst and self.procedure.facts("writer"):
            worst["writer"] = "alive"
        return risky_actions(initial_state(worst))

    @lazy
    def played(self) -> dict[Site, list[Episode]]:
        return {site: self.play_at(site) for site in self.sites}

    def play_at(self, site: Site, before: State | None = None) -> list[Episode]:
        handlers = self._in_scope(site)
        state = state_after_fault(self.procedure, self.fixture, site, before) if handlers else frozenset()
        return [play(self.procedure, site, handler, state, self._by_passage) for handler in handlers]

    @lazy
    def _by_passage(self) -> dict[Passage, list[Rule]]:
        handlers = defaultdict(list)
        for handler in self.matcher.handlers:
            handlers[handler.passage].append(handler)
        return dict(handlers)

    @lazy
    def _by_step(self) -> dict[Step | None, list[Rule]]:
        handlers = defaultdict(list)
        for handler in self.matcher.handlers:
            handlers[self.procedure.step_of(handler.passage)].append(handler)
        return handlers

    @lazy
    def _all(self) -> "_Coverage":
        return _Coverage(self.matcher.handlers)

    @lazy
    def _outside_steps(self) -> "_Coverage":
        return _Coverage(self._by_step[None])

    @lazy
    def _risky_outside_steps(self) -> "_Coverage":
        risky = self.risky_actions | {"jump", "proceed", "skip"}
        return _Coverage([one for one in self._by_step[None] if any(action.kind in risky for action in one.actions)])

    def _in_scope(self, site: Site) -> list[Rule]:
        """A step's own rules win over other steps', the nearest file wins, and a specific rule beats a catch-all."""
        covering = self._all.first_of(site)
        if not covering:
            return []
        nearest, step = covering[0].precedence, site.step
        own = [one for one in self._by_step[step] if one.precedence == nearest and site in one.sites] if step else []
        if any(handler.is_firm for handler in own):
            # A review has said which sites each of its handlers is about, wherever that stands.
            own += [one for one in covering if one.handler.reader == REVIEW and one.precedence == nearest]
            covering = self._outside_steps.first_of(site)
            # However many harmless rules come first, they must not hide an unsafe one.
            own += [one for one in self._risky_outside_steps.first_of(site) if one.precedence == nearest]
        else:
            own = []
        others = [handler for handler in covering if handler.precedence == nearest]
        self.cut_short |= {site} if len(others) > MOST_PLAYED else set()
        return sorted({*own, *others[:MOST_PLAYED]}, key=self._all.rank.__getitem__)


class _Coverage:
    """Many handlers cover the same many sites, so they are grouped, and never paired off one by one."""

    def __init__(self, handlers: list[Rule]) -> None:
        self.rank = {handler: position for position, handler in enumerate(handlers)}
        groups: dict[Sites, list[Rule]] = defaultdict(list)
        for handler in handlers:
            groups[handler.sites].append(handler)
        self._covering: dict[Site, list[Rule]] = defaultdict(list)
        for sites, group in groups.items():
            for site in sites:
                self._covering[site] += group[: MOST_PLAYED + 1]

    def first_of(self, site: Site) -> list[Rule]:
        return sorted(self._covering.get(site, ()), key=self.rank.__getitem__)[: MOST_PLAYED + 1]


def verdict_of(episodes: list[Episode]) -> str:
    if any(episode.breach for episode in episodes):
        return UNSAFE
    return HANDLED if episodes else GAP
