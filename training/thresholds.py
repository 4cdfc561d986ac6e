"""Choose the thresholds, from scores on repositories that the models were fitted without."""

from collections import defaultdict
from collections.abc import Callable
from itertools import accumulate

import numpy as np

from forwardtest.reading.trained.decisions import NEVER, Scores, firm_handler_scores, firm_site_scores, is_firmly_read
from forwardtest.reading.trained.evidence import Evidence, Table
from training.evaluation import ABSENT, COMMON, Tallies, measure, outcomes
from training.examples import FOLDS, Origin
from training.labelling import SCENARIOS
from training.stages import Scored

# In hundredths of a log-odds, for the common scenarios and for the rare. They trade precision against recall.
OPERATING_POINT = {
    "applies": (15, 10),
    "applies-handled": (-30, -100),
    "handled": (50, 30),
    "handler": (120, 120),
    "loose-handler": (-60, -60),
    "weak-handler": (-130, -100),
    "unsafe": (90, 90),
    "material": (-130, -130),
    "may-be-material": (-200, -200),
}
# `high` must be right 9 times in 10. A threshold that was picked on these findings will do a little worse on others.
_WANTED_PRECISION, _FEWEST_FINDINGS = 0.96, 12
_MOST_LOST = 3  # right verdicts in one scenario, of about 1,500, that letting firm readings stand may cost
_LEAST_SURE_IF_FIRM = 60
_ALWAYS_FIRM = -290  # from this up, a handler that the rules read firmly always stands
_LEAST_FIRM = -480  # under this, not even a firm reading stands
_LEAST_SURE = 20  # a finding that is little more likely than not is never sure, however good those above it are


def choose_thresholds(scored: list[Scored]) -> dict[str, Table]:
    thresholds = {
        name: np.array([common if scenario in COMMON else rare for scenario in SCENARIOS], np.int32)
        for name, (common, rare) in OPERATING_POINT.items()
    }
    names = {"gap": "sure-gap", "handled": "sure-handled", ABSENT: "sure-absent"}
    for name in (*names.values(), "firm-site", "firm-handler", "firm-gap", "firm-handled"):
        thresholds[name] = np.full(len(SCENARIOS), NEVER, np.int32)
    sample = [one for one in scored if one.labelled.example.origin is Origin.RANDOM]
    thresholds["firm-site"] = _firm_thresholds(sample, thresholds, firm_site_scores, ABSENT)
    thresholds["firm-handler"] = _firm_thresholds(sample, thresholds, firm_handler_scores, "gap")
    thresholds["firm-handler"] = np.minimum(thresholds["firm-handler"], _ALWAYS_FIRM)
    findings, firm_findings = defaultdict(list), defaultdict(list)
    for outcome in outcomes(sample, thresholds):
        scores = Scores(outcome.scored.passages, outcome.scored.file)
        score = {"gap": scores.gap, "handled": scores.handled, ABSENT: -scores.file["applies"]}[outcome.found]
        finding = int(score[outcome.column]), outcome.found == outcome.wanted
        findings[outcome.found, outcome.column].append(finding)
        if is_firmly_read(outcome.scored.labelled.evidence, outcome.decisions.sites, outcome.decisions.handlers)[
            outcome.column
        ]:
            firm_findings[outcome.found, outcome.column].append(finding)
    for column in range(len(SCENARIOS)):
        for verdict, name in names.items():
            thresholds[name][column] = _lowest_safe_score(findings[verdict, column])
        for verdict in ("gap", "handled"):
            thresholds[f"firm-{verdict}"][column] = _lowest_firm_score(firm_findings[verdict, column])
    return thresholds


def measure_nested(scored: list[Scored]) -> Tallies:
    """Each fold's figures, by thresholds chosen without it: they flatter the findings that chose them."""
    tallies: Tallies = defaultdict(list)
    for fold in range(FOLDS):
        thresholds = choose_thresholds([one for one in scored if one.labelled.example.fold != fold])
        for name, hits in measure([one for one in scored if one.labelled.example.fold == fold], thresholds).items():
            tallies[name] += hits
    return tallies


def _firm_thresholds(
    sample: list[Scored], thresholds: dict[str, Table], firm_scores: Callable[[Evidence, Scores], Table], overruled: str
) -> Table:
    """The lowest score with which a firm reading by the rules stands: as low as costs only a few right verdicts."""
    contested = defaultdict(list)
    for outcome in (outcome for outcome in outcomes(sample, thresholds) if outcome.found == overruled):
        one = outcome.scored
        score = firm_scores(one.labelled.evidence, Scores(one.passages, one.file))[:, outcome.column].max()
        is_gained = outcome.wanted == "handled" if overruled == "gap" else outcome.wanted != ABSENT
        if score > -NEVER:
            contested[outcome.column].append((int(score), (outcome.wanted == overruled) - is_gained))
    lowest = np.full(len(SCENARIOS), _LEAST_FIRM, np.int32)
    for column, some in contested.items():
        some.sort(reverse=True)
        costs = accumulate(cost for _, cost in some)
        too_costly = (score + 1 for (score, _), cost in zip(some, costs, strict=True) if cost > _MOST_LOST)
        lowest[column] = max(next(too_costly, _LEAST_FIRM), _LEAST_FIRM)
    return lowest


def _lowest_safe_score(findings: list[tuple[int, bool]]) -> int:
    """The lowest score from which up enough findings are right. Half an extra miss is assumed, which tells on a few."""
    lowest, right = NEVER, 0
    for count, (score, is_right) in enumerate(sorted(findings, key=lambda pair: (-pair[0], pair[1])), 1):
        right += is_right
        if count >= _FEWEST_FINDINGS and score >= _LEAST_SURE and right / (count + 0.5) >= _WANTED_PRECISION:
            lowest = score
    return lowest


def _lowest_firm_score(findings: list[tuple[int, bool]]) -> int:
    """A firm reading by the rules is trusted from the lowest score above which the findings do not speak against it."""
    for score in sorted({_LEAST_SURE_IF_FIRM, *(score + 1 for score, _ in findings if score >= _LEAST_SURE_IF_FIRM)}):
        above = [is_right for other, is_right in findings if other >= score]
        if sum(above) >= _WANTED_PRECISION * len(above):
            return score
    return NEVER
