"""forwardtest init"""

from pathlib import Path
from typing import Annotated

import typer

from forwardtest.api.initializing import initialize
from forwardtest.cli.output import emit, finish, tell_unresolved
from forwardtest.cli.progress import progress
from forwardtest.render.escaping import plain
from forwardtest.sources.discovery import absolute, find_root
from forwardtest.sources.wording import count
from forwardtest.workspace import Pace

_CI = """
In CI, with the history fetched:

  forwardtest lint
  forwardtest diff origin/main --fail-on weakened
"""


def init(
    folder: Annotated[
        Path, typer.Argument(exists=True, file_okay=False, help="Any folder of the repository.")
    ] = Path(),
) -> None:
    """Write settings and a baseline for a repository. Nothing is overwritten.

    Example: forwardtest init
    """
    done = initialize(find_root(absolute(folder)), Pace(None, progress))
    tell_unresolved(done.report.unresolved)
    if not done.report.files:
        finish(done.report.errors)
    heading = (
        "Wrote forwardtest.toml:" if done.wrote_settings else "Your settings file was left as it is. This was proposed:"
    )
    settings = "".join(f"  {plain(line)}".rstrip() + "\n" for line in done.settings.splitlines())
    accepted = f"Wrote forwardtest.baseline.json, which accepts today's {count(len(done.report.findings), 'finding')}."
    emit(f"{heading}\n\n{settings}\n{accepted if done.wrote_baseline else 'No baseline was written.'}\n{_CI}")
    finish(done.report.errors)
