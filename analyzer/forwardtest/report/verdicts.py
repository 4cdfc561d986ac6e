"""Write down what happened in a trial."""

from dataclasses import replace

from forwardtest.documents.model import Kind
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import DECLARED, Confidence
from forwardtest.model.verdicts import GAP, HANDLED, NOT_APPLICABLE, UNSAFE
from forwardtest.report.amendments import accept_gaps
from forwardtest.report.confidence import confidence_of, last_reader
from forwardtest.report.gaps import step_title, unhandled
from forwardtest.report.handoffs import incomplete_handoffs
from forwardtest.report.narration import describe_response, opening
from forwardtest.report.quoting import place_of
from forwardtest.report.recovery import recoveries
from forwardtest.report.results import Quote, Result, SiteVerdict
from forwardtest.simulation.episodes import Episode
from forwardtest.simulation.trials import Trial, verdict_of
from forwardtest.sources.secrets import mask_secrets


def judge(trial: Trial) -> Result:
    procedure, fixture = trial.procedure, trial.fixture
    if exemption := trial.exemption:
        where = f"on line {exemption.passage.line}" if exemption.passage.kind is Kind.COMMENT else "in the settings"
        note = mask_secrets(f"Declared not applicable {where}: {exemption.text}")
        return Result(fixture.id, NOT_APPLICABLE, read_by=DECLARED, declared=True, notes=[note])
    if not trial.applies:
        return Result(fixture.id, NOT_APPLICABLE, notes=["The fixture's `paths` leave this procedure out."])
    if not trial.sites:
        surveys = [survey for file in procedure.carried_out if (survey := file.survey(fixture.id))]
        is_sure = all(survey.confidence is Confidence.HIGH for survey in surveys)
        return Result(fixture.id, NOT_APPLICABLE, confidence_of(is_sure), last_reader(one.reader for one in surveys))
    verdicts = {site: verdict_of(episodes) for site, episodes in trial.played.items()}
    result = Result(fixture.id, next(verdict for verdict in (UNSAFE, HANDLED, GAP) if verdict in verdicts.values()))
    for site, verdict in verdicts.items():
        passage = site.shown
        deciding = sorted(trial.played[site], key=lambda episode: not episode.breach)[:1]
        response = Quote(**place_of(deciding[0].handler.passage)) if deciding else None
        result.sites.append(
            SiteVerdict(verdict=verdict, step=step_title(procedure, passage), response=response, **place_of(passage))
        )
    result.gaps = [unhandled(procedure, fixture, site) for site, verdict in verdicts.items() if verdict == GAP]
    if result.verdict == GAP:
        result.episode = list(opening(procedure, fixture, trial.sites[0]))
        result.confidence = confidence_of(any(gap.confidence == "high" for gap in result.gaps))
        result.read_by = last_reader(mark.reader for site in trial.sites for mark in site.marks)
    else:
        result.coverage = "partial" if result.gaps else "full"
        episodes = [episode for site_episodes in trial.played.values() for episode in site_episodes]
        rank = {handler: position for position, handler in enumerate(trial.matcher.handlers)}
        # What is wrong is told by itself, not among what is right.
        episodes = sorted(
            [e for e in episodes if e.breach] or episodes,
            key=lambda episode: (_is_doubtful(episode), rank[episode.handler], not _is_local(procedure, episode)),
        )
        describe_response(result, procedure, fixture, episodes)
        result.recoveries = recoveries(trial, episodes)
        result.gaps += incomplete_handoffs(trial, episodes)
    _note_unread_recovery(result, procedure)
    accept_gaps(result, procedure)
    if not result.is_sure:  # a gap in a response is no surer than the response
        result.gaps = [replace(gap, confidence=result.confidence) for gap in result.gaps]
    return result


def _is_doubtful(episode: Episode) -> bool:
    return bool(episode.breach and episode.breach.doubt)


def _is_local(procedure: Procedure, episode: Episode) -> bool:
    """Its site is in the response's own step, and so shows best where the run goes on."""
    return episode.site.step is procedure.step_of(episode.handler.passage)


def _note_unread_recovery(result: Result, procedure: Procedure) -> None:
    """A gap is less certain when the text points to recovery rules that were not read."""
    for link in procedure.unread:
        near = [link.passage, *list(link.passage.ancestors())[:1]]
        is_recovery = any(procedure.says(passage, "recovery-topic") for passage in near)
        is_response = [(step.path, step.line) for step in result.next_steps] == [
            (link.passage.source.path, link.passage.line)
        ]
        if is_response or (is_recovery and result.verdict == GAP):
            result.confidence = "low"
            place = f"{link.passage.source.path}:{link.passage.line}"
            note = mask_secrets(f"{place} leaves recovery to {link.target}, which was not read ({link.why_unread}).")
            result.notes += [] if note in result.notes else [note]
