"""From two revisions or folders to what changed in behaviour."""

import tempfile
from functools import partial
from pathlib import Path

from forwardtest.audit.behaviour import Behaviour, Comparison, behaviour_of, compare
from forwardtest.sources.discovery import absolute
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import relative_name, shown_path
from forwardtest.sources.revisions import export_revision
from forwardtest.workspace import Loaded, Pace, Workspace


def diff(old: str, new: str, config: Path | None, pace: Pace | None = None) -> Comparison:
    (before, old_errors), (after, new_errors) = _read(old, config, pace), _read(new, config, pace)
    errors = old_errors + new_errors
    if not (before or after or errors):
        errors.append(f"{old} and {new}: hold no instruction files")
    return Comparison(list(compare(before, after)), errors)


def _read(side: str, config: Path | None, pace: Pace | None) -> tuple[dict[str, Behaviour], list[str]]:
    if Path(side).is_dir():
        return _behaviours(absolute(side), config, pace)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "revision")
        prefix = f"{shown_path(copy)}/"
        try:
            behaviours, errors = _behaviours(export_revision(side, copy), config, pace)
        except ForwardtestError as error:
            raise ForwardtestError(str(error).replace(prefix, f"{side}:")) from None
        return behaviours, [error.replace(prefix, f"{side}:") for error in errors]


def _behaviours(folder: Path, config: Path | None, pace: Pace | None) -> tuple[dict[str, Behaviour], list[str]]:
    workspace = Workspace(folder, config, may_be_empty=True, pace=pace)
    return dict(workspace.map(partial(_behaviour, folder))), workspace.errors()


def _behaviour(folder: Path, loaded: Loaded) -> tuple[str, Behaviour]:
    below_folder = partial(relative_name, folder=folder)
    return below_folder(loaded.procedure.entry.path), behaviour_of(
        loaded.procedure, loaded.parse, loaded.results(), below_folder
    )
