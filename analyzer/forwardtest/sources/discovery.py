"""Which files are procedures, which root each belongs to, and what each inherits."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from forwardtest.sources.files import shown_path
from forwardtest.sources.hosts import host_table, is_entry, kind_of
from forwardtest.sources.ignores import Ignores
from forwardtest.sources.lazy import lazy
from forwardtest.sources.places import Places, folders_above

_TEXT = (".md", ".mdc", ".mdx", ".markdown", ".txt")


@dataclass(unsafe_hash=True)
class Entry:
    """A file that starts a procedure, and the root that it belongs to."""

    location: Path
    root: Path

    @lazy
    def kind(self) -> str | None:
        return kind_of(self.location, self.root)


def absolute(path: str | os.PathLike[str]) -> Path:
    """Absolute and without `..`, but with symlinks kept, so that reports show the user's own names."""
    return Path(os.path.normpath(Path(path).absolute()))


def real(location: Path) -> Path:
    return Path(os.path.realpath(location))


def is_inside(location: Path, root: Path) -> bool:
    return real(location).is_relative_to(real(root))


def find_root(location: Path) -> Path:
    folder = location if location.is_dir() else location.parent
    for candidate in (folder, *folder.parents):
        if os.path.lexists(candidate / ".git"):
            return candidate
    return Path.cwd() if folder != location and location.is_relative_to(Path.cwd()) else folder


def discover(
    paths: Iterable[Path], with_ignored: bool, may_be_empty: bool, is_included: Callable[[Entry], bool]
) -> tuple[list[Entry], list[str]]:
    """The entry files under `paths`, each once, and a line for each path that gave none.

    `is_included` is asked about each text file that no host would start from.
    """
    entries: dict[str, Entry] = {}
    places = Places()
    errors: list[str] = []
    for location in paths:
        try:
            location.stat()
        except OSError as error:
            errors.append(f"{shown_path(location)}: cannot be read: {error.strerror}")
            continue
        root = find_root(location)
        known_errors = len(errors)
        found = (
            list(_search(location, root, errors, with_ignored, places, is_included))
            if location.is_dir()
            else [Entry(location, root)]
        )
        if not found and not may_be_empty and len(errors) == known_errors:
            errors.append(f"{shown_path(location)}: holds no instruction files, such as AGENTS.md or SKILL.md")
        for entry in sorted(found, key=lambda entry: entry.location.is_symlink()):
            entries.setdefault(places.real(entry.location), entry)
    return sorted(entries.values(), key=lambda entry: shown_path(entry.location)), errors


def inherited_files(entry: Entry) -> list[Path]:
    """The AGENTS.md and CLAUDE.md chain above an entry, nearest first."""
    chain = []
    for folder in folders_above(entry.location, entry.root):
        for rivals in host_table("inherited"):
            chain += [folder / name for name in rivals if os.path.lexists(f"{folder}/{name}")][:1]
    unique = {real(file): file for file in reversed(chain) if is_inside(file, entry.root)}
    return [file for target, file in reversed(unique.items()) if target != real(entry.location)]


def _search(
    top: Path, root: Path, errors: list[str], with_ignored: bool, places: Places, is_included: Callable[[Entry], bool]
) -> Iterator[Entry]:
    ignores = Ignores()
    # An ignored folder that is named outright is wanted all the same.
    scope = top if ignores.names(top, root, is_folder=True) else root
    pending = [(top, root, scope)]
    visited = set()
    while pending:
        folder, root, scope = pending.pop()
        if places.real(folder) in visited:
            continue
        visited.add(places.real(folder))
        try:
            children = sorted(folder.iterdir())
        except OSError as error:
            errors.append(f"{shown_path(folder)}: cannot be read: {error.strerror}")
            continue
        if folder / ".git" in children and folder != root:
            root = scope = folder
        for child in children:
            escapes = child.is_symlink() and not is_inside(child, root)
            if child.is_dir():
                skipped = child.name in host_table("skipped") or ignores.names(child, scope, is_folder=True)
                if not skipped and not escapes:
                    # Links go last, so that a folder is reported under its real name.
                    pending.insert(0 if child.is_symlink() else len(pending), (child, root, scope))
                continue
            is_wanted = is_entry(child, root, top) or (
                child.suffix.lower() in _TEXT and is_included(Entry(child, root))
            )
            if is_wanted and (with_ignored or not ignores.names(child, scope)):
                if escapes:
                    errors.append(f"{shown_path(child)}: is a link out of its root, and was not followed")
                else:
                    yield Entry(child, root)
