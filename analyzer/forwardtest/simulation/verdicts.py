"""Run one fixture against one procedure, and write down what happened."""

from collections.abc import Sequence

from forwardtest.graph.procedure import Procedure
from forwardtest.simulation import declarations as declared
from forwardtest.simulation.episodes import Episode, play
from forwardtest.simulation.fixtures import Fixture
from forwardtest.simulation.gaps import step_title, unhandled
from forwardtest.simulation.handlers import Handler, Matcher
from forwardtest.simulation.narration import describe_response, opening
from forwardtest.simulation.quoting import place_of
from forwardtest.simulation.results import GAP, HANDLED, NOT_APPLICABLE, UNSAFE, Quote, Result, SiteVerdict
from forwardtest.simulation.sites import Site
from forwardtest.sources.secrets import mask_secrets

_MOST_PLAYED = 24  # handlers from elsewhere, at one site


def judge(procedure: Procedure, fixture: Fixture, declarations: Sequence[declared.Declaration]) -> Result:
    for declaration in declarations:
        is_own = procedure.file_of(declaration.comment) is procedure.entry
        if is_own and (declaration.verb, declaration.scenario) == (declared.NOT_APPLICABLE, fixture.id):
            note = mask_secrets(f"Declared not applicable on line {declaration.comment.line}: {declaration.reason}")
            return Result(fixture.id, NOT_APPLICABLE, declared=True, notes=[note])
    matcher = Matcher(procedure, fixture, declarations)
    if not matcher.sites:
        return Result(fixture.id, NOT_APPLICABLE)
    covering: dict[Site, list[Handler]] = {site: [] for site in matcher.sites}
    for handler in matcher.handlers:
        for site in handler.sites:
            covering[site].append(handler)
    played = {
        site: [play(procedure, fixture, site, handler) for handler in _in_scope(procedure, handlers, site)]
        for site, handlers in covering.items()
    }
    verdicts = {site: _verdict(episodes) for site, episodes in played.items()}
    result = Result(fixture.id, next(verdict for verdict in (UNSAFE, HANDLED, GAP) if verdict in verdicts.values()))
    for site, verdict in verdicts.items():
        passage = site.first.passage
        deciding = sorted(played[site], key=lambda episode: not episode.breach)[:1]
        response = Quote(**place_of(deciding[0].handler.passage)) if deciding else None
        result.sites.append(
            SiteVerdict(verdict=verdict, step=step_title(procedure, passage), response=response, **place_of(passage))
        )
    result.gaps = [unhandled(procedure, fixture, site) for site, verdict in verdicts.items() if verdict == GAP]
    if result.verdict == GAP:
        result.episode = list(opening(procedure, fixture, matcher.sites[0]))
    else:
        result.coverage = "partial" if result.gaps else "full"
        episodes = [episode for site_episodes in played.values() for episode in site_episodes]
        rank = {handler: position for position, handler in enumerate(matcher.handlers)}
        # What is wrong is told by itself, not among what is right.
        episodes = sorted([e for e in episodes if e.breach] or episodes, key=lambda episode: rank[episode.handler])
        describe_response(result, procedure, fixture, episodes)
    _note_unread_recovery(result, procedure)
    return result


def _in_scope(procedure: Procedure, covering: list[Handler], site: Site) -> list[Handler]:
    """A step's own rules win over other steps', the nearest file wins, and a specific rule beats a catch-all."""
    nearest = [handler for handler in covering if handler.precedence == covering[0].precedence]
    steps = [procedure.step_of(handler.passage) for handler in nearest]
    if site.first.step and any(step is site.first.step and h.is_firm for step, h in zip(steps, nearest, strict=True)):
        return [handler for step, handler in zip(steps, nearest, strict=True) if step in (site.first.step, None)]
    return nearest[:_MOST_PLAYED]


def _verdict(episodes: list[Episode]) -> str:
    if any(episode.breach for episode in episodes):
        return UNSAFE
    return HANDLED if episodes else GAP


def _note_unread_recovery(result: Result, procedure: Procedure) -> None:
    """A gap is less certain when the text points to recovery rules that were not read."""
    for link in procedure.unread:
        near = [link.passage, *list(link.passage.ancestors())[:1]]
        is_recovery = any("recovery-topic" in procedure.reading_of(passage).classes for passage in near)
        is_response = [(step.path, step.line) for step in result.next_steps] == [
            (link.passage.source.path, link.passage.line)
        ]
        if is_response or (is_recovery and result.verdict == GAP):
            result.confidence = "low"
            place = f"{link.passage.source.path}:{link.passage.line}"
            note = mask_secrets(f"{place} leaves recovery to {link.target}, which was not read ({link.why_unread}).")
            result.notes += [] if note in result.notes else [note]
