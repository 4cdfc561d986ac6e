"""The command line."""

import gc
import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from forwardtest.cli.audit import hash_set, lock, verify
from forwardtest.cli.diff import diff
from forwardtest.cli.explain import explain
from forwardtest.cli.graph import graph
from forwardtest.cli.lint import lint
from forwardtest.cli.output import BAD_INPUT, complain
from forwardtest.cli.probe import probe
from forwardtest.cli.resume import resume
from forwardtest.cli.trace import trace
from forwardtest.sources.errors import ForwardtestError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(probe)
app.command()(lint)
app.command()(graph)
app.command()(explain)
app.command("hash")(hash_set)
app.command()(lock)
app.command()(verify)
app.command()(diff)
app.command()(trace)
app.command()(resume)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"forwardtest {version('forwardtest')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Simulate faults against agent instructions, and report the safe next steps and the gaps."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # the same bytes under every locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    # Readings are many and live to the end, so frequent collection only costs time.
    gc.set_threshold(200_000, 50, 100)
    try:
        app(prog_name="forwardtest")
    except ForwardtestError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
