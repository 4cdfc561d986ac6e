"""forwardtest explain"""

from pathlib import Path
from typing import Annotated

import typer

from forwardtest.api import explaining
from forwardtest.cli import completion
from forwardtest.cli.options import ConfigOption
from forwardtest.cli.output import emit
from forwardtest.lint.catalogue import catalogue
from forwardtest.render.explain import render_passages, render_rule, render_scenario, render_topics
from forwardtest.report.explanations import terms
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.wording import unknown_name


def explain(
    topic: Annotated[
        str | None, typer.Argument(metavar="[RULE | SCENARIO | FILE:LINE]", autocompletion=completion.topics)
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Describe a rule or a scenario, or show how a line was read. Alone, list them.

    Example: forwardtest explain SKILL.md:12
    """
    file, _, lines = (topic or "").rpartition(":")
    line = lines.partition("-")[0]  # reports cite ranges, and people paste them
    if file and line.isdecimal():
        emit(render_passages(explaining.explain_line(file, int(line), config)))
        return
    fixtures = {fixture.id: fixture for fixture in explaining.fixtures_here(config)}
    if topic is None:
        emit(render_topics(fixtures.values()))
    elif topic in fixtures:
        emit(render_scenario(fixtures[topic]))
    elif topic in catalogue():
        emit(render_rule(catalogue()[topic]))
    elif topic in terms():
        emit(f"{topic}\n\n{terms()[topic]}\n")
    elif Path(file or topic).exists():
        raise ForwardtestError(f"{file or topic}: give a line too, as in {file or topic}:12")
    else:
        raise ForwardtestError(unknown_name("rule or scenario", topic, [*fixtures, *catalogue(), *terms()]))
