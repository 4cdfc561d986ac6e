"""forwardtest explain"""

from pathlib import Path
from typing import Annotated

import typer

from forwardtest import api
from forwardtest.cli.output import emit
from forwardtest.cli.probe import ConfigOption
from forwardtest.render.explain import render_passages, render_scenario, render_scenarios
from forwardtest.sources.errors import ForwardtestError, unknown_name


def explain(
    topic: Annotated[str | None, typer.Argument(metavar="[SCENARIO | FILE:LINE]")] = None, config: ConfigOption = None
) -> None:
    """Describe a scenario, or show how a line was read. Alone, list the scenarios."""
    file, _, lines = (topic or "").rpartition(":")
    line = lines.partition("-")[0]  # reports cite ranges, and people paste them
    if file and line.isdecimal():
        emit(render_passages(api.explain_line(file, int(line), config)))
        return
    fixtures = {fixture.id: fixture for fixture in api.fixtures_here(config)}
    if topic is None:
        emit(render_scenarios(fixtures.values()))
    elif topic in fixtures:
        emit(render_scenario(fixtures[topic]))
    elif Path(file or topic).exists():
        raise ForwardtestError(f"{file or topic}: give a line too, as in {file or topic}:12")
    else:
        raise ForwardtestError(unknown_name("scenario", topic, fixtures))
