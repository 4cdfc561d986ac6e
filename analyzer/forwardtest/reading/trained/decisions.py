"""From scores to decisions: which passages are sites and handlers, and which of that is sure."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from forwardtest.reading.trained.evidence import Evidence, RuleHandler, RuleSite, Table
from forwardtest.reading.trained.tables import NO_SCORE

Flags = NDArray[np.bool_]
NEVER = 10_000  # the threshold of a scenario with too few examples to measure one
# In hundredths of a log-odds.
_CLOSE_TO_BEST = 120
_LEAST_SITE, _LEAST_RULE_SITE = 20, -230
_LEAST_AGREED = -200  # for a handler that the rules read too, if only loosely


@dataclass
class Scores:
    """The trees' scores for one file."""

    passages: Mapping[str, Table]  # as a site, a handler and an unsafe one: a row for each, a column for each scenario
    file: Mapping[str, Table]  # that the fault applies, is handled, and would leave a material gap

    @property
    def gap(self) -> Table:
        return _both(self.file["applies"], -self.file["handled"])

    @property
    def handled(self) -> Table:
        return _both(self.file["applies"], self.file["handled"])


def _both(one: Table, other: Table) -> Table:
    """The score that two things both hold: the lesser, and less still if the other is near it."""
    return np.asarray(np.minimum(one, other) - np.maximum(0, 70 - np.abs(one - other) // 4), np.int32)


@dataclass
class Decisions:
    """What the trained reader makes of one file. Tables are laid out as in `Scores`."""

    sites: Flags
    site_scores: Table
    firm_sites: Flags  # those that the rules read firmly
    handlers: Flags
    supporting: Flags  # too weak to handle the fault, but worth citing if another file does
    handler_scores: Table
    unsafe_scores: Table
    unsafe: Flags
    is_sure: Flags  # of each scenario's finding, or that it has none
    is_material: Flags
    may_be_material: Flags  # if the fixture says so


def firm_handler_scores(evidence: Evidence, scores: Scores) -> Table:
    """Of the handlers that the rules read firmly. Such a reading stands unless its score is very low."""
    is_firm = (evidence.rule_handlers == RuleHandler.FIRM) | (evidence.rule_handlers == RuleHandler.SAFEGUARD)
    return np.where(is_firm, scores.passages["handler"], -NEVER)


def firm_site_scores(evidence: Evidence, scores: Scores) -> Table:
    return np.where(evidence.rule_sites >= RuleSite.DOUBTFUL, scores.passages["site"], -NEVER)


def decide(evidence: Evidence, scores: Scores, thresholds: Mapping[str, Table]) -> Decisions:
    firm_handlers = firm_handler_scores(evidence, scores) >= thresholds["firm-handler"]
    handlers = _handlers(evidence, scores, thresholds) | firm_handlers
    is_handled = np.asarray(handlers.any(axis=0))
    # Once the fault is handled, whatever both readers take for a handler is cited too.
    is_agreed = (evidence.rule_handlers >= RuleHandler.LOOSE) & (scores.passages["handler"] >= _LEAST_AGREED)
    handlers |= is_agreed & is_handled

    firm_sites = firm_site_scores(evidence, scores) >= thresholds["firm-site"]
    least = np.where(is_handled, thresholds["applies-handled"], thresholds["applies"])
    applies = (scores.file["applies"] >= least) | firm_sites.any(axis=0)
    sites = (_sites(evidence, scores.passages["site"], is_handled) | firm_sites) & applies

    has_site, is_firm = sites.any(axis=0), is_firmly_read(evidence, sites, handlers)
    score = np.where(has_site, np.where(is_handled, scores.handled, scores.gap), -scores.file["applies"])
    least = np.where(
        has_site, np.where(is_handled, thresholds["sure-handled"], thresholds["sure-gap"]), thresholds["sure-absent"]
    )
    least_if_firm = np.where(is_handled, thresholds["firm-handled"], thresholds["firm-gap"])
    is_contested = has_site & ~is_handled & is_agreed.any(axis=0)  # a gap, in spite of something like a handler
    return Decisions(
        sites=sites,
        site_scores=scores.passages["site"],
        firm_sites=firm_sites,
        handlers=handlers,
        supporting=is_agreed & ~handlers,
        handler_scores=scores.passages["handler"],
        unsafe_scores=scores.passages["unsafe"],
        unsafe=handlers & (scores.passages["unsafe"] >= thresholds["unsafe"]),
        is_sure=((score >= least) | (is_firm & (score >= least_if_firm))) & ~is_contested,
        is_material=scores.file["material"] >= thresholds["material"],
        may_be_material=scores.file["material"] >= thresholds["may-be-material"],
    )


def is_firmly_read(evidence: Evidence, sites: Flags, handlers: Flags) -> Flags:
    """Whether the rules find each scenario's site in a step, and read its handler firmly if it has one."""
    has_firm_site = (sites & (evidence.rule_sites >= RuleSite.DOUBTFUL)).any(axis=0)
    has_firm_handler = (handlers & (evidence.rule_handlers >= RuleHandler.SAFEGUARD)).any(axis=0)
    return np.asarray(has_firm_site & (has_firm_handler | ~handlers.any(axis=0)))


def _handlers(evidence: Evidence, scores: Scores, thresholds: Mapping[str, Table]) -> Flags:
    own = scores.passages["handler"]
    # A passage that is plainly a handler counts whatever else the file says, so that an author's fix is always seen.
    is_plain = own >= thresholds["handler"]
    # Several weak signs may add up to one, and then the best of them are cited.
    is_near_best = own >= np.maximum(own.max(axis=0) - _CLOSE_TO_BEST, thresholds["weak-handler"])
    is_agreed = (evidence.rule_handlers >= RuleHandler.LOOSE) & (own >= thresholds["loose-handler"])
    return np.asarray(is_plain | is_agreed | (is_near_best & (scores.file["handled"] >= thresholds["handled"])))


def _sites(evidence: Evidence, scores: Table, is_handled: Flags) -> Flags:
    by_rules = (evidence.rule_sites >= RuleSite.DOUBTFUL) & (scores >= _LEAST_RULE_SITE)
    sites = by_rules | (scores >= _LEAST_SITE)
    # The best passage is a site too, unless one that is already marked is nearly as good.
    best = scores.max(axis=0)
    lacks_good_site = np.where(sites, scores, -NEVER).max(axis=0) < best - _CLOSE_TO_BEST
    sites |= lacks_good_site & (scores >= best - _CLOSE_TO_BEST // 2) & (scores > NO_SCORE)
    # A second passage about the same work, such as the wait for a worker, must not look like a site left unhandled.
    return np.asarray(np.where(is_handled & by_rules.any(axis=0), by_rules, sites))
