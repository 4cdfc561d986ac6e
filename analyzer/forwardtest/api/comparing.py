"""From two revisions or folders to what changed in behaviour."""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from forwardtest.api.silencing import Exemptions, silencings
from forwardtest.audit.behaviour import Behaviour, Comparison, behaviour_of, compare, pair, weakened
from forwardtest.loading import Loaded
from forwardtest.reading.review.store import load_review
from forwardtest.report.completeness import Unresolved
from forwardtest.sources.discovery import absolute, find_root
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import relative_name, shown_path
from forwardtest.sources.revisions import export_revision, tree_of
from forwardtest.workspace import Pace, Workspace


@dataclass
class _Side:
    """The old or the new side of a comparison."""

    behaviours: dict[str, Behaviour]
    exemptions: Exemptions
    errors: list[str]
    unresolved: list[Unresolved]
    is_complete: bool
    inputs: list[str]
    notices: list[str] = field(default_factory=list)


def diff(
    old: str, new: str, config: Path | None, pace: Pace | None = None, reviews: bool = True
) -> tuple[Comparison, list[str]]:
    """The comparison, and the files read."""
    open_folder = partial(Workspace, config=config, may_be_empty=True, pace=pace, reviews=reviews)
    folders = [name for name in (old, new) if _is_folder(name)]
    # `diff HEAD skills/ship` compares that folder with itself in the revision.
    below = next((name for name in folders if find_root(absolute(name)) == find_root(Path.cwd())), ".")
    before, after = (
        _read_folder(absolute(name), open_folder) if name in folders else _read_revision(name, below, open_folder)
        for name in (old, new)
    )
    errors, notices = before.errors + after.errors, before.notices + after.notices
    is_complete = after.is_complete and not notices
    pairs = pair(before.behaviours, after.behaviours)
    if not pairs and not errors:
        if before.behaviours and after.behaviours:
            errors.append(f"{old} and {new}: have no procedure in common, so nothing was compared")
        elif before.behaviours or after.behaviours:
            notices.append(f"{new if before.behaviours else old}: holds no instruction files, so nothing was compared")
        else:
            errors.append(f"{old} and {new}: hold no instruction files")
    changes = list(compare(before.behaviours, after.behaviours, pairs))
    weaker = [*weakened(before.behaviours, after.behaviours, pairs), *silencings(before.exemptions, after.exemptions)]
    comparison = Comparison(
        changes, errors, is_complete and not errors, after.unresolved, list(dict.fromkeys(weaker)), notices
    )
    return comparison, before.inputs + after.inputs


def _is_folder(name: str) -> bool:
    is_folder = os.path.isdir(name)  # noqa: PTH112 - Path.is_dir raises on a name that is too long
    if is_folder and tree_of(name):
        raise ForwardtestError(f"{name}: is both a folder and a revision; write ./{name} or {name}~0")
    return is_folder


def _read_revision(name: str, below: str, open_folder: Callable[[Path], Workspace]) -> _Side:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "revision")
        prefix = f"{shown_path(copy)}/"
        try:
            here, submodules = export_revision(name, copy)
            folder = absolute(here / os.path.relpath(below))
            side = _read_folder(folder if folder.is_dir() and folder.is_relative_to(copy) else here, open_folder)
        except ForwardtestError as error:
            raise ForwardtestError(str(error).replace(prefix, f"{name}:")) from None
        side.errors = [error.replace(prefix, f"{name}:") for error in side.errors]
        side.unresolved = [replace(one, path=one.path.replace(prefix, f"{name}:")) for one in side.unresolved]
        for path in submodules:
            is_checked_out = os.path.lexists(f"{path}/.git")  # the other side may then hold what this one lacks
            (side.errors if is_checked_out else side.notices).append(
                f"{name}:{path}: is a submodule whose commit is not here, and was not compared"
            )
        return side


def _read_folder(folder: Path, open_folder: Callable[[Path], Workspace]) -> _Side:
    workspace, exemptions = open_folder(folder), Exemptions()
    behaviours = dict(workspace.map(partial(_behaviour, folder)))
    for settings in (one for one in workspace.all_settings if one.files):
        file = settings.files[0]
        exemptions.add_settings(
            relative_name(file, folder) if file.is_relative_to(folder) else file.name, settings.content
        )
    exemptions.add_baselines(folder)
    return _Side(
        behaviours, exemptions, workspace.errors(), workspace.unresolved, workspace.is_complete, workspace.inputs
    )


def _behaviour(folder: Path, loaded: Loaded) -> tuple[str, Behaviour]:
    below_folder = partial(relative_name, folder=folder)
    stored = load_review(loaded.entry) if loaded.review == "current" else None
    said = [(part.scenarios, part.answer) for part in stored.parts] if stored else None
    review = hashlib.sha256(json.dumps(said, sort_keys=True).encode()).hexdigest() if said else ""
    behaviour = behaviour_of(loaded.procedure, loaded.parse, loaded.results(), below_folder, review)
    return below_folder(loaded.procedure.entry.path), behaviour
