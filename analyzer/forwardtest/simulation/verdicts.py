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
from forwardtest.simulation.results import GAP, HANDLED, NOT_APPLICABLE, UNSAFE, Result, SiteVerdict
from forwardtest.simulation.sites import Site
from forwardtest.sources.secrets import mask_secrets


def judge(procedure: Procedure, fixture: Fixture, declarations: Sequence[declared.Declaration]) -> Result:
    for declaration in declarations:
        is_own = procedure.file_of(declaration.comment) is procedure.entry
        if is_own and (declaration.verb, declaration.scenario) == (declared.NOT_APPLICABLE, fixture.id):
            note = mask_secrets(f"Declared not applicable on line {declaration.comment.line}: {declaration.reason}")
            return Result(fixture.id, NOT_APPLICABLE, declared=True, notes=[note])
    matcher = Matcher(procedure, fixture, declarations)
    if not matcher.sites:
        return Result(fixture.id, NOT_APPLICABLE)
    played = {
        site: [play(procedure, fixture, site, h) for h in _in_scope(matcher.handlers, site)] for site in matcher.sites
    }
    verdicts = {site: _verdict(episodes) for site, episodes in played.items()}
    result = Result(fixture.id, next(verdict for verdict in (UNSAFE, HANDLED, GAP) if verdict in verdicts.values()))
    for site, verdict in verdicts.items():
        passage = site.first.passage
        result.sites.append(SiteVerdict(verdict=verdict, step=step_title(procedure, passage), **place_of(passage)))
    result.gaps = [unhandled(procedure, fixture, site) for site, verdict in verdicts.items() if verdict == GAP]
    if result.verdict == GAP:
        result.episode = list(opening(procedure, fixture, matcher.sites[0]))
    else:
        result.coverage = "partial" if result.gaps else "full"
        episodes = [episode for site_episodes in played.values() for episode in site_episodes]
        episodes.sort(key=lambda episode: (not episode.breach, matcher.handlers.index(episode.handler)))
        describe_response(result, procedure, fixture, episodes)
    _note_unread_recovery(result, procedure)
    return result


def _in_scope(handlers: list[Handler], site: Site) -> list[Handler]:
    """The nearest rules win, and a specific rule beats a catch-all."""
    covering = [handler for handler in handlers if site in handler.sites]
    return [handler for handler in covering if handler.precedence == covering[0].precedence]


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
