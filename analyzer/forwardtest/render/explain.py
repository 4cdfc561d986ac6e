"""What a rule or a scenario means, and how a passage was read."""

from collections.abc import Iterable

from forwardtest.lint.catalogue import Rule, catalogue
from forwardtest.model.fixture import Fixture
from forwardtest.render.templates import fill
from forwardtest.report.explanations import PassageExplanation


def render_topics(fixtures: Iterable[Fixture]) -> str:
    return fill("topics.txt.j2", fixtures=fixtures, rules=catalogue().values())


def render_rule(rule: Rule) -> str:
    return fill("rule.txt.j2", rule=rule)


def render_rule_reference() -> str:
    """docs/rules.md"""
    return fill("rules.txt.j2", rules=catalogue().values())


def render_scenario(fixture: Fixture) -> str:
    return fill("scenario.txt.j2", fixture=fixture)


def render_passages(passages: list[PassageExplanation]) -> str:
    return fill("passages.txt.j2", passages=passages)
