"""forwardtest hash, lock and verify"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from forwardtest.api import auditing
from forwardtest.cli import completion
from forwardtest.cli.options import ConfigOption, OutputOption, PathsArgument
from forwardtest.cli.output import emit, finish, refuse_to_overwrite, tell, tell_unresolved
from forwardtest.render.audit import render_fingerprint, render_verification
from forwardtest.render.escaping import plain
from forwardtest.sources.files import shown_path
from forwardtest.sources.wording import count
from forwardtest.workspace import Workspace


class Format(StrEnum):
    """The values of `--format`."""

    TEXT = "text"
    JSON = "json"
    IN_TOTO = "in-toto"


def hash_set(
    paths: PathsArgument = None,
    output_format: Annotated[Format, typer.Option("--format")] = Format.TEXT,
    output: OutputOption = None,
    host: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            autocompletion=completion.hosts,
            help="What codex, claude, cursor, copilot, gemini or opencode loads from PATH.",
        ),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """List each instruction file's SHA-256, and one digest for the set.

    Example: forwardtest hash --host codex services/billing
    """
    result = auditing.fingerprint(paths or ["."], host=host, config=config)
    if output:
        others = Workspace(paths or ["."], config, may_be_empty=True).inputs
        refuse_to_overwrite(output, [*others, *(member.path for member in result.files + result.ignored)])
    tell_unresolved(result.unresolved)
    # A digest of part of the set would pass for the whole.
    if not result.errors:
        emit(render_fingerprint(result, output_format, with_reasons=host is not None), output)
    finish(result.errors)


def lock(paths: PathsArgument = None, config: ConfigOption = None) -> None:
    """Record the instruction set in forwardtest.lock, at the root.

    Example: forwardtest lock
    """
    file, result, dropped = auditing.lock(paths or ["."], config)
    tell_unresolved(result.unresolved)
    if not result.errors:
        for name in dropped:
            tell(f"{name}: still exists, but is no longer in the lock")
        emit(f"Locked {count(len(result.files), 'file')} in {plain(shown_path(file))}: {result.digest}\n")
    finish(result.errors)


def verify(
    saved: Annotated[
        Path | None,
        typer.Argument(
            metavar="[PATH]", help="A lock, a folder with one, or a JSON report. [default: the root's lock]"
        ),
    ] = None,
    config: ConfigOption = None,
) -> None:
    """Check today's files against a lock or a saved JSON report.

    Example: forwardtest verify report.json
    """
    verification = auditing.verify(saved, config)
    emit(render_verification(verification))
    finish(verification.errors, failed=bool(verification.differences))
