"""What the settings add to a report: accepted gaps, notes, and the corrections that were used."""

from collections.abc import Iterator
from dataclasses import replace

from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import ACCEPT
from forwardtest.model.file import Amendment
from forwardtest.report.quoting import place_of
from forwardtest.report.results import CorrectionUsed, Gap, Result
from forwardtest.sources.secrets import mask_secrets


def accept_gaps(result: Result, procedure: Procedure) -> None:
    acceptances = [one for one in _amendments(procedure) if one.verb == ACCEPT and one.scenario == result.scenario]
    for position, gap in enumerate(result.gaps if acceptances else ()):
        if fitting := next((one for one in acceptances if _accepts(one, gap, procedure)), None):
            result.gaps[position] = replace(gap, accepted=mask_secrets(fitting.reason))


def corrections_used(procedure: Procedure, results: list[Result]) -> Iterator[tuple[Amendment, CorrectionUsed | None]]:
    """Each amendment about a scenario that was run, with None if it accepts a gap that this procedure does not have."""
    gaps = {result.scenario: result.gaps for result in results}
    for one in _amendments(procedure):
        if one.passage and (one.scenario in gaps or not one.scenario):
            place = place_of(one.passage)
            place["text"] *= not one.is_whole_file
            is_idle = one.verb == ACCEPT and not any(_accepts(one, gap, procedure) for gap in gaps[one.scenario])
            yield (
                one,
                None
                if is_idle
                else CorrectionUsed(kind=one.verb, scenario=one.scenario, reason=mask_secrets(one.reason), **place),
            )


def _amendments(procedure: Procedure) -> list[Amendment]:
    return [one for file in procedure.files for one in file.amendments]


def _accepts(acceptance: Amendment, gap: Gap, procedure: Procedure) -> bool:
    """With no words, it accepts the gaps in its file, or all of them if that is the entry file."""
    passage = acceptance.passage
    if passage is None:
        return False
    if acceptance.is_whole_file:
        return passage.source.path in (gap.path, procedure.entry.path)
    return gap.path == passage.source.path and gap.line <= passage.end_line and passage.line <= gap.end_line
