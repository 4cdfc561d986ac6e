"""Where results and errors go, and the exit status."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

import typer

from forwardtest.render.completeness import incomplete_notice
from forwardtest.render.escaping import plain
from forwardtest.report.completeness import Unresolved
from forwardtest.sources.discovery import real
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.secrets import mask_secrets
from forwardtest.sources.writing import write_atomically

PASSED, FINDINGS, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


def tell(message: str) -> None:
    print(f"forwardtest: {plain(mask_secrets(message))}", file=sys.stderr)


def tell_unresolved(unresolved: list[Unresolved]) -> None:
    """For commands whose output is read by other programs, and so has no room for it."""
    for line in incomplete_notice(unresolved):
        tell(line)


def emit(text: str, destination: Path | None = None) -> None:
    if destination:
        write_atomically(destination, text.encode())
        if sys.stderr.isatty():
            tell(f"{destination}: written")
        return
    if sys.stdout is None:
        raise ForwardtestError("standard output: is closed")
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit would fail too
        # A reader that has seen enough, such as `head`, changes neither the verdict nor the exit status.
        if not isinstance(error, BrokenPipeError):
            raise ForwardtestError(f"standard output: cannot be written: {error.strerror}") from None


def refuse_to_overwrite(destination: Path | None, inputs: Iterable[str | Path | None]) -> None:
    if destination and real(destination) in (real(Path(path)) for path in inputs if path):
        raise ForwardtestError(f"{destination}: is one of the files read, and was not overwritten")


def finish(errors: list[str], failed: bool = False) -> NoReturn:
    for error in errors:
        tell(error)
    raise typer.Exit(BAD_INPUT if errors else FINDINGS if failed else PASSED)
