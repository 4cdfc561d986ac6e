"""How the decisions compare with the labels, on repositories that the models were fitted without."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from forwardtest.reading.trained.decisions import Decisions, Scores, decide
from forwardtest.reading.trained.evidence import Table
from training.examples import DECOY, FIX, Origin
from training.labelling import SCENARIOS
from training.stages import Scored

COMMON = {
    *("launch-failure", "lost-notification", "worker-failure", "listing-exposure", "truncated-evidence"),
    *("check-failure", "retries-exhausted", "capability-unavailable", "outside-mandate", "unknown-outcome"),
    *("cold-restart", "missing-input"),
}
ABSENT = "not-applicable"
Tallies = dict[str, list[bool]]


@dataclass
class Outcome:
    """One scenario in one example: what was decided, and what the label says."""

    scored: Scored
    decisions: Decisions
    column: int
    found: str
    wanted: str


def outcomes(scored: list[Scored], thresholds: Mapping[str, Table]) -> Iterator[Outcome]:
    for one in scored:
        decisions = decide(one.labelled.evidence, Scores(one.passages, one.file), thresholds)
        applies, is_handled = decisions.sites.sum(axis=0), decisions.handlers.sum(axis=0)
        for column, scenario in enumerate(SCENARIOS):
            if (wanted := one.labelled.verdict(scenario)) != "unclear":
                found = ABSENT if not applies[column] else "handled" if is_handled[column] else "gap"
                yield Outcome(one, decisions, column, found, wanted)


def measure(scored: list[Scored], thresholds: Mapping[str, Table]) -> Tallies:
    """The benchmark's measures, with the simulator left out: it may still find a handler out of scope."""
    tallies: Tallies = defaultdict(list)
    for outcome in outcomes(scored, thresholds):
        origin = outcome.scored.labelled.example.origin
        hits = (
            _edit_hits(outcome) if origin is Origin.EDIT else _verdict_hits(outcome) if origin is Origin.RANDOM else ()
        )
        for name, is_hit in hits:
            tallies[name].append(bool(is_hit))
    return tallies


def _verdict_hits(outcome: Outcome) -> Iterator[tuple[str, object]]:
    labelled, decisions, column = outcome.scored.labelled, outcome.decisions, outcome.column
    scenario, found, wanted = SCENARIOS[column], outcome.found, outcome.wanted
    kind, is_right, is_sure = "" if scenario in COMMON else "rare ", found == wanted, decisions.is_sure[column]
    yield f"{kind}accuracy", is_right
    yield f"{scenario}: right", is_right
    if found == "gap":
        yield f"{kind}gap precision", is_right
    if wanted != ABSENT:
        yield f"{kind}{wanted} recall", is_right
        yield "sure and found", is_sure and is_right
    if is_sure:
        yield "sure of absence and right" if found == ABSENT else "sure and right", is_right
    if is_sure and found != ABSENT:
        yield f"{scenario}: sure and right", is_right
    if is_right and found == "handled":
        yield "right passage", (labelled.handlers[decisions.handlers[:, column], column] == 1).any()
        yield "not called unsafe", not decisions.unsafe[:, column].any()
    if is_right and found == "gap":
        yield "right site", (labelled.sites[decisions.sites[:, column], column] == 1).any()
    is_material = "material" in labelled.example.labels.get(scenario, ())
    is_flagged = is_sure and found == "gap" and decisions.is_material[column]
    if is_flagged:
        yield "material precision", is_material
    if is_material:
        yield "material recall", is_flagged


def _edit_hits(outcome: Outcome) -> Iterator[tuple[str, object]]:
    labelled, decisions, column = outcome.scored.labelled, outcome.decisions, outcome.column
    is_new = labelled.handlers[:, column] >= 0
    is_cited = outcome.found == "handled" and decisions.handlers[is_new, column].any()
    is_unsafe = decisions.unsafe[:, column].any()
    kind = labelled.example.insertions[0].kind
    if kind == DECOY:
        yield "decoy refused", not is_cited
    else:
        yield "fix accepted" if kind == FIX else "unsafe caught", is_cited and is_unsafe == (kind != FIX)


def summary(tallies: Tallies, by_scenario: bool) -> str:
    names = sorted(name for name in tallies if by_scenario or ":" not in name)
    lines = (
        f"{name:44} {sum(tallies[name]):5}/{len(tallies[name]):<5} {sum(tallies[name]) / len(tallies[name]):6.1%}"
        for name in names
    )
    return "\n".join(lines)
