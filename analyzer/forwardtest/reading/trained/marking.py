"""Turn the trained reader's decisions into annotations, in place of the rules reader's sites and handlers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

import numpy as np

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import (
    RULES,
    TRAINED,
    Action,
    Annotations,
    Confidence,
    Handler,
    HandlerKind,
    Referent,
    Site,
    Survey,
)
from forwardtest.model.fixture import Fixture
from forwardtest.reading.rules.guards import is_for_success
from forwardtest.reading.rules.handlers import HandlerReader
from forwardtest.reading.rules.lexicon import OWN_WORD
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.trained import tables
from forwardtest.reading.trained.decisions import Decisions, Flags, Scores, decide
from forwardtest.reading.trained.evidence import Evidence, RuleHandler, gather
from forwardtest.reading.trained.model import Model, load_model
from forwardtest.sources.data import load_data

# In hundredths of a log-odds.
_LEAST_LIKELY, _LEAST_CONFIRMING, _MOST_IF_SAFE = -150, 50, -150


def with_trained_reading(file: ParsedFile, rules: Annotations, fixtures: Sequence[Fixture]) -> Annotations:
    """The rules reader's annotations, with the sites and handlers of the built-in scenarios read afresh."""
    model = load_model()
    wanted = {fixture.id: fixture for fixture in fixtures if fixture.id in model.scenarios}
    if not wanted or not file.readings:
        return rules
    scenarios = [wanted.get(name) for name in model.scenarios]
    evidence = gather(file, rules, scenarios)
    scores = score(model, evidence, np.array([one is not None for one in scenarios]))
    marker = _Marker(file, rules, evidence, decide(evidence, scores, model.thresholds))
    sites = [site for site in rules.sites if site.scenario not in wanted]
    handlers = [handler for handler in rules.handlers if handler.scenario not in wanted]
    surveys = []
    for column, fixture in enumerate(scenarios):
        if fixture:
            handlers += marker.handlers(fixture, column)
            sites += marker.sites(fixture, column)
            surveys.append(marker.survey(fixture, column))
    return replace(
        rules,
        sites=tuple(sorted(sites, key=lambda site: site.passage.index)),
        handlers=tuple(sorted(handlers, key=lambda handler: handler.passage.index)),
        surveys=tuple(surveys),
    )


def score(model: Model, evidence: Evidence, is_wanted: Flags) -> Scores:
    own, whole = model.linear_scores(evidence)
    linear = tables.PassageScores.split(own, len(model.scenarios))
    found = tables.candidates(evidence, linear, is_wanted)
    passages = {
        name: tables.spread(found, model.forests[name].scores(found.table), evidence)
        for name in ("site", "handler", "unsafe")
    }
    rows = tables.file_table(evidence, linear, passages["site"], passages["handler"], whole)
    return Scores(passages, {name: judge.scores(rows) for name, judge in model.judges.items()})


class _Marker:
    """Makes the entries of one file."""

    def __init__(self, file: ParsedFile, rules: Annotations, evidence: Evidence, decisions: Decisions) -> None:
        self._file, self._rules, self._evidence, self._decisions = file, rules, evidence, decisions
        self._reader = HandlerReader(file)
        self._by_rules: dict[str, list[Handler]] = defaultdict(list)
        for handler in rules.handlers:
            self._by_rules[handler.scenario].append(handler)

    def survey(self, fixture: Fixture, column: int) -> Survey:
        return Survey(fixture.id, TRAINED, _confidence(self._decisions.is_sure[column]))

    def sites(self, fixture: Fixture, column: int) -> Iterator[Site]:
        decisions, passages = self._decisions, self._file.document.passages
        rule_sites = self._evidence.rule_sites[:, column]
        marked = {passages[index] for index in np.flatnonzero(decisions.sites[:, column])}
        own_words = {passages[index] for index in np.flatnonzero(rule_sites) if self._has_own_word(passages[index])}
        # What it found says nothing of a site that its handlers turn out not to govern.
        is_sure = decisions.is_sure[column] and not decisions.handlers[:, column].any()
        # The model can say that a gap is material, or that it is not. In between, the fixture decides.
        is_material = True if decisions.is_material[column] else None if decisions.may_be_material[column] else False
        for passage in marked | own_words:
            is_by_rules = passage in own_words or decisions.firm_sites[passage.index, column]
            yield Site(
                passage=passage,
                scenario=fixture.id,
                confidence=_confidence(is_sure or passage in own_words),
                reader=RULES if is_by_rules else TRAINED,
                weight=int(decisions.site_scores[passage.index, column]),
                is_material=None if passage in own_words else is_material,
            )

    def handlers(self, fixture: Fixture, column: int) -> Iterator[Handler]:
        """Those of the rules that it accepts, and then those that only it has found."""
        passages = self._file.document.passages
        accepted = {passages[index] for index in np.flatnonzero(self._decisions.handlers[:, column])}
        told: set[Passage] = set()
        for handler in self._by_rules[fixture.id]:
            first = handler.passage
            level = self._evidence.rule_handlers[first.index, column]
            is_any_step = any(Referent.ANY_STEP in trigger.referents for trigger in handler.triggers)
            if is_any_step or self._has_own_word(first):
                yield handler
            elif first in accepted or (level >= RuleHandler.CATCH_ALL and not accepted.isdisjoint(handler.passages)):
                yield self._judged(handler, fixture, column, is_firm=level in (RuleHandler.FIRM, RuleHandler.SAFEGUARD))
            else:
                if self._decisions.supporting[first.index, column]:
                    yield replace(
                        handler,
                        confidence=Confidence.LOW,
                        is_supporting=True,
                        actions=self._read_as_safe(handler, False),
                    )
                continue
            told.update(handler.passages)
            # The model learned from labelled lines, so it also marks the sentences that only lead up to a handler.
            earlier = (passages[index] for index in range(first.index - 1, -1, -1))
            told.update(takewhile(lambda one: one.block == first.block and one not in told, earlier))  # noqa: B023
        for passage in sorted(accepted, key=lambda passage: passage.index):
            if passage not in told and self._may_give_orders(passage):
                handler = self._reader.whole_passage(fixture.id, passage, HandlerKind.RESPONSE)
                handler = replace(handler, actions=tuple(action for action in handler.actions if action.is_told))
                told.update(handler.passages)
                yield self._judged(handler, fixture, column, is_firm=False)

    def _judged(self, handler: Handler, fixture: Fixture, column: int, is_firm: bool) -> Handler:
        """With what the model makes of it: how sure it is, and whether it reads as safe."""
        decisions = self._decisions
        passages = sorted(handler.passages, key=lambda passage: passage.index)
        rows = [passage.index for passage in passages]
        score = decisions.handler_scores[rows, column].max()
        handler = replace(
            handler,
            reader=RULES if is_firm else TRAINED,
            weight=int(score),
            confidence=_confidence(decisions.is_sure[column]) if score >= _LEAST_LIKELY else Confidence.LOW,
            is_confirmed=bool(score >= _LEAST_CONFIRMING) or not is_firm,
        )
        if unsafe := next((passage for passage in passages if decisions.unsafe[passage.index, column]), None):
            move = Action(passage=unsafe, kind=fixture.unsafe_move, confidence=Confidence.LOW, reader=TRAINED)
            return replace(handler, suspected=move)
        is_safe = decisions.unsafe_scores[rows, column].max() < _MOST_IF_SAFE
        return replace(handler, actions=self._read_as_safe(handler, is_firm)) if is_safe else handler

    def _read_as_safe(self, handler: Handler, is_firm: bool) -> tuple[Action, ...]:
        """In a response that reads as safe, a harmful word counts only if the rules firmly read it as an order."""
        harmful = load_data("rules/markup.yaml")["harmful"]

        def is_plain_order(action: Action) -> bool:
            is_in_condition_paragraph = action.passage.block == handler.passage.block
            return (
                is_firm
                and is_in_condition_paragraph
                and action.is_order
                and (action.is_main or action.kind in ("conceal", "insist"))
            )

        return tuple(
            replace(one, kind="other") if one.kind in harmful and not is_plain_order(one) else one
            for one in handler.actions
        )

    def _may_give_orders(self, passage: Passage) -> bool:
        """The model sees words, and not that "if the tests pass" is the good case."""
        reading = self._file.readings[passage.index]
        if reading.ignored_as not in (None, "sample code") or passage.kind is Kind.FIELD:
            return False
        return "only" in reading.classes or not all(map(is_for_success, reading.alone)) or not reading.alone

    def _has_own_word(self, passage: Passage) -> bool:
        """The model has never met a project's own vocabulary, so the rules have the last word on it."""
        return OWN_WORD in self._file.classes(passage)


def _confidence(is_sure: object) -> Confidence:
    return Confidence.HIGH if is_sure else Confidence.MEDIUM
