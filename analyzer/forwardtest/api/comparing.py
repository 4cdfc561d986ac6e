"""From two revisions or folders to what changed in behaviour."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from forwardtest.audit.behaviour import Behaviour, Comparison, behaviour_of, compare
from forwardtest.report.completeness import Unresolved
from forwardtest.sources.discovery import absolute
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import relative_name, shown_path
from forwardtest.sources.revisions import export_revision
from forwardtest.workspace import Loaded, Pace, Workspace


@dataclass
class _Side:
    """The old or the new side of a comparison."""

    behaviours: dict[str, Behaviour]
    errors: list[str]
    unresolved: list[Unresolved]
    is_complete: bool


def diff(old: str, new: str, config: Path | None, pace: Pace | None = None, reviews: bool = True) -> Comparison:
    open_folder = partial(Workspace, config=config, may_be_empty=True, pace=pace, reviews=reviews)
    before, after = _read(old, open_folder), _read(new, open_folder)
    errors = before.errors + after.errors
    if not (before.behaviours or after.behaviours or errors):
        errors.append(f"{old} and {new}: hold no instruction files")
    changes = list(compare(before.behaviours, after.behaviours))
    return Comparison(changes, errors, after.is_complete and not errors, after.unresolved)


def _read(name: str, open_folder: Callable[[Path], Workspace]) -> _Side:
    if Path(name).is_dir():
        return _read_folder(absolute(name), open_folder)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "revision")
        prefix = f"{shown_path(copy)}/"
        try:
            side = _read_folder(export_revision(name, copy), open_folder)
        except ForwardtestError as error:
            raise ForwardtestError(str(error).replace(prefix, f"{name}:")) from None
        side.errors = [error.replace(prefix, f"{name}:") for error in side.errors]
        side.unresolved = [replace(one, path=one.path.replace(prefix, f"{name}:")) for one in side.unresolved]
        return side


def _read_folder(folder: Path, open_folder: Callable[[Path], Workspace]) -> _Side:
    workspace = open_folder(folder)
    behaviours = dict(workspace.map(partial(_behaviour, folder)))
    return _Side(behaviours, workspace.errors(), workspace.unresolved, workspace.is_complete)


def _behaviour(folder: Path, loaded: Loaded) -> tuple[str, Behaviour]:
    below_folder = partial(relative_name, folder=folder)
    return below_folder(loaded.procedure.entry.path), behaviour_of(
        loaded.procedure, loaded.parse, loaded.results(), below_folder
    )
