"""The command line."""

import gc
import io
import os
import signal
import sys
import threading
from importlib import import_module
from typing import Annotated

import typer

from forwardtest.cli.output import BAD_INPUT, INTERRUPTED, tell
from forwardtest.cli.progress import progress
from forwardtest.sources.errors import ForwardtestError

# Each command's module and function.
_COMMANDS = {
    "probe": "probe.probe",
    "review": "review.review",
    "lint": "lint.lint",
    "graph": "graph.graph",
    "explain": "explain.explain",
    "hash": "audit.hash_set",
    "lock": "audit.lock",
    "verify": "audit.verify",
    "diff": "diff.diff",
    "trace": "trace.trace",
    "resume": "resume.resume",
    "init": "init.init",
    "server": "server.server",
    "hook": "hook.hook",
}


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"forwardtest {import_module('importlib.metadata').version('forwardtest')}")
        raise typer.Exit


def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Simulate faults against agent instructions, and report the safe next steps and the gaps.

    Example: forwardtest probe AGENTS.md
    """


def application(arguments: list[str]) -> typer.Typer:
    """With only the command that is named, since the others take a quarter of a second to import."""
    app = typer.Typer(
        callback=_options,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 110},
    )
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        module, function = _COMMANDS[name].split(".")
        app.command(name)(getattr(import_module(f"{__name__}.{module}"), function))
    return app


def _repeat_a_lost_interrupt(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python drops an exception that is raised while it frees an object, and Ctrl-C may come just then."""
    if unraisable.exc_type is KeyboardInterrupt:
        threading.Timer(0.01, signal.raise_signal, [signal.SIGINT]).start()
    else:
        sys.__unraisablehook__(unraisable)


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":  # no accented path could be opened, and only a new process can change it
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # the same bytes under every locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    sys.unraisablehook = _repeat_a_lost_interrupt
    # What is read is freed by hand, so frequent collection only costs time.
    gc.set_threshold(200_000, 20, 20)
    try:
        application(sys.argv[1:])(prog_name="forwardtest")
    except ForwardtestError as error:
        progress.clear()
        tell(str(error))
        sys.exit(BAD_INPUT)
    except OSError as error:  # such as a name that is too long
        tell(f"{error.filename or 'error'}: {error.strerror}")
        sys.exit(BAD_INPUT)
    except Exception as error:
        tell(f"stopped by a defect in forwardtest: {error!r}")
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        progress.clear()
        gc.freeze()  # the system frees the rest faster than a last collection would
