"""The tables from which the models judge each passage, and then each scenario in the file.

Every number is a whole one, so that no machine rounds it differently. A score is in hundredths of a log-odds.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from forwardtest.reading.trained.evidence import Evidence, RuleHandler, RuleSite, Table

NO_SCORE = -1000
_WORTH_A_LOOK = -300  # a passage that scores less is no site and no handler, unless the rules say so
_FARTHEST = 500  # past this, a score says nothing more
_COUNT_STEPS = (1, 3, 8)
_BEST = 3  # passages that speak for a file


@dataclass
class PassageScores:
    """What the linear models make of each passage. `sites` and `handlers` have a column for each scenario."""

    sites: Table
    handlers: Table
    general: Table  # it is a handler of some fault; it is unsafe; it is a decoy; a gap here is material

    @classmethod
    def split(cls, scores: Table, scenarios: int) -> "PassageScores":
        return cls(scores[:, :scenarios], scores[:, scenarios : 2 * scenarios], scores[:, 2 * scenarios :])


ANY_HANDLER, UNSAFE, DECOY, MATERIAL = range(4)  # the columns of `general`


@dataclass
class Candidates:
    """The pairs of a passage and a scenario that the trees judge, with a row of `table` for each."""

    passages: NDArray[np.int64]
    scenarios: NDArray[np.int64]
    table: Table


def candidates(evidence: Evidence, scores: PassageScores, is_wanted: NDArray[np.bool_]) -> Candidates:
    """A row says nothing of the rest of the file, so that one new sentence counts the same in any file."""
    is_likely = np.maximum(scores.sites, scores.handlers) > _WORTH_A_LOOK
    rows, columns = np.nonzero((is_likely | (evidence.rule_sites > 0) | (evidence.rule_handlers > 0)) & is_wanted)
    sites, handlers, general = (_with_no_neighbour(table) for table in (scores.sites, scores.handlers, scores.general))
    around = evidence.neighbours[rows]
    below = np.full_like(handlers, NO_SCORE)
    np.maximum.at(below, evidence.neighbours[:, 2], scores.handlers)
    in_section = np.full_like(sites, NO_SCORE)
    np.maximum.at(in_section, evidence.sections, scores.sites)
    two_best = np.sort(scores.handlers, axis=1)[:, -2:][rows]
    own = handlers[rows, columns]
    rival = np.where(own == two_best[:, 1], two_best[:, 0], two_best[:, 1])  # its best score for another scenario
    table = np.column_stack(
        [
            columns,
            sites[rows, columns],
            own,
            own - rival,
            general[rows],
            sites[around, columns[:, None]],
            handlers[around, columns[:, None]],
            general[around[:, :3], ANY_HANDLER],
            general[around[:, :3], UNSAFE],
            below[rows, columns],
            in_section[evidence.sections[rows], columns],
            evidence.rule_sites[rows, columns],
            evidence.rule_handlers[rows, columns],
            evidence.layout[rows],
        ]
    )
    return Candidates(rows, columns, table.astype(np.int32))


def _with_no_neighbour(table: Table) -> Table:
    return np.vstack([table, np.full((1, table.shape[1]), NO_SCORE, np.int32)])


def spread(found: Candidates, scores: Table, evidence: Evidence) -> Table:
    """The candidates' scores, in a table of every passage and scenario."""
    table = np.full(evidence.rule_sites.shape, NO_SCORE, np.int32)
    table[found.passages, found.scenarios] = scores
    return table


def file_table(evidence: Evidence, linear: PassageScores, sites: Table, handlers: Table, whole: Table) -> Table:
    """A row for each scenario. `sites` and `handlers` are the trees' scores, and `whole` those of the whole file."""
    scenarios = sites.shape[1]
    is_site = sites > -150
    scores = [
        *_best(sites),
        *_best(handlers),
        *_best(linear.sites)[:2],
        *_best(linear.handlers)[:2],
        *whole.reshape(-1, scenarios),
        np.where(evidence.rule_handlers == RuleHandler.FIRM, handlers, NO_SCORE).max(axis=0),
        np.where(evidence.rule_sites >= RuleSite.DOUBTFUL, sites, NO_SCORE).max(axis=0),
        np.where(is_site, linear.general[:, MATERIAL, None], NO_SCORE).max(axis=0),
        *linear.general[handlers.argmax(axis=0)].T,
    ]
    counts = [
        is_site.sum(axis=0),
        (handlers > -100).sum(axis=0),
        *((evidence.rule_sites == level).sum(axis=0) for level in list(RuleSite)[1:]),
        *((evidence.rule_handlers == level).sum(axis=0) for level in list(RuleHandler)[1:]),
        *(np.full(scenarios, count) for count in evidence.counts),
    ]
    # The first of a thing says more than the tenth.
    damped = 100 * np.searchsorted(_COUNT_STEPS, counts, side="right")
    return np.column_stack([np.full(scenarios, 300), *np.clip(scores, -_FARTHEST, _FARTHEST), *damped]).astype(np.int32)


def _best(scores: Table) -> Table:
    padded = np.vstack([scores, np.full((_BEST, scores.shape[1]), NO_SCORE, np.int32)])
    return -np.sort(-padded, axis=0)[:_BEST]
