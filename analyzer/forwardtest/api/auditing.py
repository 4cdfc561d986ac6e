"""From paths to a fingerprint, a lock, or a check against one."""

import os
from pathlib import Path

from forwardtest.audit import locks
from forwardtest.audit.identity import LOCK_NAME, Collector, Fingerprint
from forwardtest.audit.loading import loaded_by
from forwardtest.graph.boundary import Boundary
from forwardtest.reading.library import Library
from forwardtest.settings import BOUNDARY_KEYS, SettingsFinder, reader_for
from forwardtest.sources.discovery import Entry, absolute, find_root, inherited_files
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.fields import read_json
from forwardtest.sources.files import relative_name, shown_path
from forwardtest.sources.writing import write_atomically
from forwardtest.workspace import PathLike, Paths, Workspace, as_locations

_ANY_DEPTH = 100  # hops of imports, where no host is named


def fingerprint(paths: Paths = ".", *, host: str | None = None, config: PathLike | None = None) -> Fingerprint:
    """Hash the instruction set at `paths`; with `host`, what that host loads when it starts in that one folder.

    Files that cannot be read are listed in `Fingerprint.errors`, and the digest is then of the rest.
    """
    locations = as_locations(paths)
    root = _one_root(locations)
    if host is None:
        return _whole_set(Workspace(locations, config, with_ignored=True), root)
    if len(locations) != 1 or not locations[0].is_dir():
        raise ForwardtestError(f"{shown_path(locations[0])}: a host starts in one folder")
    collector, finder = Collector(root, Library()), SettingsFinder(Path(config) if config else None)
    for file, why, imports in loaded_by(host, locations[0], root):
        settings = finder.for_entry(Entry(file, root))
        collector.add(file, why, reader_for(settings, ()), settings.boundary, imports)
    result = collector.fingerprint(in_load_order=True)
    if not (result.files or result.ignored or result.errors):
        result.errors.append(f"{shown_path(locations[0])}: {host} loads no instruction file here")
    return result


def _one_root(locations: list[Path]) -> Path:
    roots = sorted({find_root(location) for location in locations}) or [Path.cwd()]
    if len(roots) > 1:
        raise ForwardtestError(
            f"{shown_path(roots[0])} and {shown_path(roots[1])}: are separate roots; give one at a time"
        )
    return roots[0]


def _whole_set(workspace: Workspace, root: Path, as_version_1: bool = False) -> Fingerprint:
    collector = Collector(root, workspace.library, workspace.errors(), list(workspace.links), as_version_1)
    narrow = Boundary(is_version_1=True) if as_version_1 else None
    for entry, settings in workspace.settings.items():
        kind = entry.kind or ("included" if settings.boundary.includes(entry.location) else "named outright")
        collector.add(
            entry.location, f"an entry ({kind})", reader_for(settings, ()), narrow or settings.boundary, _ANY_DEPTH
        )
    for entry, settings in workspace.settings.items():
        why = f"inherited by {collector.name(entry.location)}"
        for file in inherited_files(entry):
            collector.add(file, why, reader_for(settings, ()), narrow or settings.boundary, _ANY_DEPTH, by_name=False)
    result = collector.fingerprint(in_load_order=False)
    for settings in workspace.all_settings:
        if choosing := {key: settings.content[key] for key in BOUNDARY_KEYS if settings.content.get(key)}:
            result.settings[collector.name(settings.files[0])] = choosing
    return result


def lock(paths: list[str], config: Path | None) -> tuple[Path, Fingerprint, list[str]]:
    """Write the lock at the root, unless something could not be read. Also gives the files that it no longer holds."""
    locations = as_locations(paths)
    root, result = _one_root(locations), fingerprint(locations, config=config)
    file = root / LOCK_NAME
    earlier = locks.parse_lock(*read_json(file)).files if file.exists() else {}  # a corrupt or newer one is left alone
    if not result.errors:
        names = [relative_name(location, root) for location in locations]
        write_atomically(file, locks.lock_text(names, result).encode())
    dropped = earlier.keys() - {member.name for member in result.files}
    return file, result, sorted(name for name in dropped if os.path.lexists(root / name))


def verify(saved: Path | None, config: Path | None) -> locks.Verification:
    file = absolute(saved or find_root(Path.cwd()) / LOCK_NAME)
    if file.is_dir():
        file = (file if (file / LOCK_NAME).exists() else find_root(file)) / LOCK_NAME
    source, content = read_json(file)
    if isinstance(content, dict) and "schema" in content:
        reported = locks.parse_report(source, content)
        return locks.Verification(len(reported), locks.differences(reported, locks.hashes_now(reported), Path.cwd()))
    locked, root = locks.parse_lock(source, content), file.parent
    # What has gone altogether is a difference, not an error.
    remaining = [root / path for path in locked.paths if os.path.lexists(root / path)]
    compared = whole = _whole_set(Workspace(remaining, config, with_ignored=True, may_be_empty=True), root)
    if locked.version == 1:
        compared = _whole_set(Workspace(remaining, config, may_be_empty=True, as_version_1=True), root, True)
    current = {member.name: member.sha256 for member in compared.files}
    return locks.Verification(
        listed=len(locked.files),
        differences=[
            *locks.differences(locked.files, current, root),
            *(locks.other_differences(locked, whole) if locked.version > 1 else ()),
        ],
        errors=compared.errors,
        unresolved=whole.unresolved,
        uncovered=[member.name for member in whole.files if member.name not in current],
        locked_paths=locked.paths,
        is_old=locked.version == 1,
    )
