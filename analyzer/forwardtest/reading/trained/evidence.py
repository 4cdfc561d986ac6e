"""All that the models are told about one file. Training builds the same tables from the same evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import (
    CATCH_ALLS,
    Annotations,
    Clarity,
    Confidence,
    Handler,
    HandlerKind,
    PartKind,
    Referent,
    holding,
)
from forwardtest.model.fixture import Fixture, Form
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.trained.features import passage_features

Table = NDArray[np.int32]
# Facts that bear on whether a fault can arise, or on what it would cost.
_FACTS = ("independence", "writer", "gate", "per-item", "at-once", "outward-command", "checker", "recovery-topic")
_STAKES = ("@mandatory", "@background", "@open-ended", "@hint-of-limit")
_OPERATIONS = ("launch", "verify", "repeat", "use-tool", "write", "outward", "need-input", "read-evidence", "conclude")


class RuleHandler(IntEnum):
    """What the rules reader made of a passage, as a handler of one scenario."""

    NONE = 0
    CONTINUES = 1  # it holds more of a response whose condition is elsewhere
    LOOSE = 2
    CATCH_ALL = 3
    SAFEGUARD = 4
    UNTIED = 5  # its condition is plain, and may be about something else
    FIRM = 6


class RuleSite(IntEnum):
    """What the rules reader made of a passage, as a site of one scenario."""

    NONE = 0
    IMPLIED = 1  # by a handler
    LACKING = 2  # the fault needs more than the file has
    OUTSIDE_STEPS = 3
    DOUBTFUL = 4
    IN_STEP = 5


@dataclass
class Evidence:
    """A file as numbers. Tables have a row for each passage."""

    features: NDArray[np.uint32]
    starts: NDArray[np.int64]  # of each passage's features
    layout: Table
    neighbours: Table  # the passage before, the one after, the one above and the heading; or one past the last
    sections: Table  # a number that is the same throughout a step or a section
    rule_sites: Table  # a column for each scenario
    rule_handlers: Table
    counts: Table  # of the file's steps, operations and facts


def gather(file: ParsedFile, rules: Annotations, scenarios: Sequence[Fixture | None]) -> Evidence:
    """`scenarios` are in the model's order, with None for those that are not wanted."""
    passages = file.document.passages
    features, starts = passage_features(file, rules)
    stakes = [sum(name in reading.classes for reading in file.readings) for name in _STAKES]
    counts = [len(rules.steps), len(rules.transfers), sum(one.hands_over for one in rules.references), *stakes]
    counts += [sum(fact.kind == kind for fact in rules.facts) for kind in _FACTS]
    counts += [len({one.passage for one in rules.operations if one.kind == kind}) for kind in _OPERATIONS]
    return Evidence(
        features=features,
        starts=starts,
        layout=np.array(_layout(file, rules), np.int32),
        neighbours=np.array([_neighbours(passage, passages) for passage in passages], np.int32),
        sections=np.array([_section(passage, rules) for passage in passages], np.int32),
        rule_sites=_rule_sites(len(passages), rules, scenarios),
        rule_handlers=_rule_handlers(len(passages), rules, scenarios),
        counts=np.array(counts, np.int32),
    )


def _layout(file: ParsedFile, rules: Annotations) -> list[list[int]]:
    parts = [[part for part in rules.parts if part.kind is kind] for kind in PartKind]
    kinds, forms = list(Kind), list(Form)
    rows = []
    for reading in file.readings:
        passage, step = reading.passage, holding(rules.steps, reading.passage)
        actions = [action for directive in reading.alone for action in directive.stated]
        rows.append(
            [
                kinds.index(passage.kind),
                bool(reading.ignored_as),
                len(passage.text.split()),
                passage.list_depth,
                2 if step and step.passage is passage else bool(step),
                *(bool(holding(some, passage)) for some in parts),
                min((forms.index(directive.form) for directive in reading.alone), default=len(forms)),
                sum(action.is_told and not action.is_ban for action in actions),
                sum(action.is_ban for action in actions),
                any(directive.is_foreign for directive in reading.alone),
                *(name in reading.classes for name in _STAKES),
            ]
        )
    return rows


def _neighbours(passage: Passage, passages: list[Passage]) -> list[int]:
    """Only sentences of one paragraph, or lines of one fence, are beside each other."""
    beside = [next(iter(passages[index : index + 1]), None) for index in (passage.index - 1, passage.index + 1)]
    together = [
        one if one and (one.block == passage.block or (one.fence and one.fence is passage.fence)) else None
        for one in beside
    ]
    return [one.index if one else len(passages) for one in (*together, passage.parent, passage.heading())]


def _section(passage: Passage, rules: Annotations) -> int:
    step = holding(rules.steps, passage)
    start = step.passage if step else passage if passage.level else passage.heading()
    return start.index if start else 0


def _rule_sites(size: int, rules: Annotations, scenarios: Sequence[Fixture | None]) -> Table:
    table = np.zeros((size, len(scenarios)), np.int32)
    kinds = {operation.kind for operation in rules.operations}
    for column, fixture in enumerate(scenarios):
        if fixture is None:
            continue
        table[[site.passage.index for site in rules.sites if site.scenario == fixture.id], column] = RuleSite.IMPLIED
        is_lacking = not kinds.issuperset(fixture.requires) or len(rules.steps) < fixture.least_steps
        struck = next((kind for kind in fixture.strikes if kind in kinds), None)
        for operation in (one for one in rules.operations if one.kind == struck):
            if is_lacking:
                level = RuleSite.LACKING
            elif rules.steps and not holding(rules.steps, operation.passage):
                level = RuleSite.OUTSIDE_STEPS
            else:
                level = RuleSite.IN_STEP if operation.confidence is Confidence.HIGH else RuleSite.DOUBTFUL
            table[operation.passage.index, column] = max(level, table[operation.passage.index, column])
    return table


def _rule_handlers(size: int, rules: Annotations, scenarios: Sequence[Fixture | None]) -> Table:
    table = np.zeros((size, len(scenarios)), np.int32)
    columns = {fixture.id: column for column, fixture in enumerate(scenarios) if fixture}
    site_names = {
        fixture.id: {name for one in rules.operations if one.kind in fixture.strikes for name in one.names}
        for fixture in scenarios
        if fixture
    }
    for handler in (one for one in rules.handlers if one.scenario in columns):
        column, names = columns[handler.scenario], site_names[handler.scenario]
        for passage in handler.passages:
            level = rule_level(handler, names) if passage is handler.passage else RuleHandler.CONTINUES
            table[passage.index, column] = max(level, table[passage.index, column])
    return table


def rule_level(handler: Handler, site_names: set[str]) -> RuleHandler:
    if handler.kind is not HandlerKind.RESPONSE:
        return RuleHandler.SAFEGUARD
    levels = []
    for trigger in handler.triggers:
        is_tied = not trigger.referents.isdisjoint((Referent.SITE_KIND, Referent.ANYTHING, Referent.LAST_OPERATION))
        if not trigger.referents.isdisjoint(CATCH_ALLS):
            levels.append(RuleHandler.CATCH_ALL)
        elif trigger.clarity is not Clarity.PLAIN:
            levels.append(RuleHandler.LOOSE)
        else:
            levels.append(RuleHandler.FIRM if is_tied or trigger.names & site_names else RuleHandler.UNTIED)
    return max(levels, default=RuleHandler.LOOSE)
