"""Inject one fault at each of its sites, and play the responses in scope."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from forwardtest.graph.procedure import Procedure
from forwardtest.simulation.declarations import NOT_APPLICABLE as DECLARED_NOT_APPLICABLE
from forwardtest.simulation.declarations import Declaration
from forwardtest.simulation.episodes import Episode, play, state_after_fault
from forwardtest.simulation.fixtures import Fixture
from forwardtest.simulation.handlers import Handler, Matcher
from forwardtest.simulation.machine import State
from forwardtest.simulation.results import GAP, HANDLED, UNSAFE
from forwardtest.simulation.sites import Site
from forwardtest.sources.lazy import lazy

MOST_PLAYED = 24  # handlers from elsewhere, at one site


@dataclass(eq=False)
class Trial:
    procedure: Procedure
    fixture: Fixture
    declarations: Sequence[Declaration]
    forced: Site | None = None
    is_cut_short: bool = field(default=False, init=False)  # a site had more than MOST_PLAYED handlers

    @lazy
    def exemption(self) -> Declaration | None:
        """The entry file's statement that this fault cannot arise."""
        wanted, entry = (DECLARED_NOT_APPLICABLE, self.fixture.id), self.procedure.entry.document.source
        return next(
            (d for d in self.declarations if (d.verb, d.scenario) == wanted and d.comment.source is entry), None
        )

    @lazy
    def matcher(self) -> Matcher:
        return Matcher(self.procedure, self.fixture, self.declarations, self.forced)

    @property
    def sites(self) -> list[Site]:
        return [] if self.exemption else self.matcher.sites

    @lazy
    def played(self) -> dict[Site, list[Episode]]:
        return {site: self.play_at(site) for site in self.sites}

    def play_at(self, site: Site, before: State | None = None) -> list[Episode]:
        handlers = self._in_scope(site)
        state = state_after_fault(self.procedure, self.fixture, site, before) if handlers else frozenset()
        return [play(self.procedure, site, handler, state) for handler in handlers]

    @lazy
    def _covering(self) -> dict[Site, list[Handler]]:
        covering: dict[Site, list[Handler]] = {site: [] for site in self.sites}
        for handler in self.matcher.handlers:
            for site in handler.sites:
                covering[site].append(handler)
        return covering

    def _in_scope(self, site: Site) -> list[Handler]:
        """A step's own rules win over other steps', the nearest file wins, and a specific rule beats a catch-all."""
        covering, own = self._covering[site], site.first.step
        nearest = [handler for handler in covering if handler.precedence == covering[0].precedence]
        placed = [(self.procedure.step_of(handler.passage), handler) for handler in nearest]
        if own and any(step is own and handler.is_firm for step, handler in placed):
            return [handler for step, handler in placed if step in (own, None)]
        self.is_cut_short |= len(nearest) > MOST_PLAYED
        return nearest[:MOST_PLAYED]


def verdict_of(episodes: list[Episode]) -> str:
    if any(episode.breach for episode in episodes):
        return UNSAFE
    return HANDLED if episodes else GAP
