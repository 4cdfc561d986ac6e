"""What a scenario means, and how a passage was read."""

from collections.abc import Iterable

from forwardtest.render.templates import fill
from forwardtest.simulation.explanations import PassageExplanation
from forwardtest.simulation.fixtures import Fixture


def render_scenarios(fixtures: Iterable[Fixture]) -> str:
    return fill("scenarios.txt.j2", fixtures=fixtures)


def render_scenario(fixture: Fixture) -> str:
    return fill("scenario.txt.j2", fixture=fixture)


def render_passages(passages: list[PassageExplanation]) -> str:
    return fill("passages.txt.j2", passages=passages)
