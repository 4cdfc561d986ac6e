"""Arguments that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from forwardtest.cli.output import tell

_OTHER_FORMATS = ("html", "png", "pdf", "svg", "sarif", "xml", "csv")
PathsArgument = Annotated[list[str] | None, typer.Argument(metavar="[PATH]...", help="Files or folders. [default: .]")]
OutputOption = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the result here.")]
ConfigOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Use these settings, not the nearest ones.")]
NoCacheOption = Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")]
NoReviewsOption = Annotated[bool, typer.Option("--no-reviews", help="Ignore the stored reviews.")]
JobsOption = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, metavar="N", help="Processes to use. [default: up to one a core]")
]


def split_names(values: list[str] | None) -> list[str] | None:
    return [name.strip() for value in values for name in value.split(",")] if values else None


def format_for(output: Path | None, formats: type[StrEnum]) -> str:
    """The format that a file's name implies, else the first."""
    suffix = output.suffix[1:].lower() if output else ""
    name = {"md": "markdown", "gv": "dot"}.get(suffix, suffix)
    if name not in list(formats) and name in _OTHER_FORMATS:
        tell(f"{output}: is written as {next(iter(formats))}; the formats are {', '.join(formats)}")
    return name if name in list(formats) else next(iter(formats))
