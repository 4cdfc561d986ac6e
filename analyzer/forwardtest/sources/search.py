"""Search folders for the files that start procedures."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from forwardtest.sources.discovery import Entry, find_root, is_inside
from forwardtest.sources.files import shown_path
from forwardtest.sources.hosts import host_table, is_entry, is_host_folder, was_entry_in_version_1
from forwardtest.sources.ignores import Ignores
from forwardtest.sources.places import Places

TEXT_SUFFIXES = (".md", ".mdc", ".mdx", ".markdown", ".txt")


@dataclass
class Search:
    """One search, with what it met on the way."""

    is_included: Callable[[Entry], bool]  # asked about each text file that no host would start from
    is_excluded: Callable[[Entry], bool]
    with_ignored: bool = False
    is_version_1: bool = False  # find what the release that wrote version 1 locks did
    errors: list[str] = field(default_factory=list)
    links: list[Path] = field(default_factory=list)  # the symbolic links that were followed
    _places: Places = field(default_factory=Places)

    def entries(self, paths: Iterable[Path], may_be_empty: bool, unsaved: Collection[Path] = ()) -> list[Entry]:
        """Each once. A path that gives none is an error."""
        entries: dict[str, Entry] = {}
        for location in paths:
            try:
                if location not in unsaved:
                    location.stat()
            except OSError as error:
                self.errors.append(f"{shown_path(location)}: cannot be read: {error.strerror}")
                continue
            root, known_errors = find_root(location), len(self.errors)
            found = list(self._below(location, root)) if location.is_dir() else [Entry(location, root)]
            if not found and not may_be_empty and len(self.errors) == known_errors:
                self.errors.append(f"{shown_path(location)}: holds no instruction files, such as AGENTS.md or SKILL.md")
            for entry in sorted(found, key=lambda entry: os.path.islink(entry.location)):  # noqa: PTH114
                entries.setdefault(self._places.real(entry.location), entry)
        return sorted(entries.values(), key=lambda entry: shown_path(entry.location))

    def _below(self, top: Path, root: Path) -> Iterator[Entry]:
        ignores = Ignores(spares_tracked=not self.is_version_1)
        # An ignored folder that is named outright is wanted all the same.
        pending = [(top, root, top if ignores.names(top, root, is_folder=True) else root)]
        visited = set()
        while pending:
            folder, root, scope = pending.pop()
            if self._places.real(folder) in visited:
                continue
            visited.add(self._places.real(folder))
            try:
                children = sorted(os.scandir(folder), key=lambda child: child.name)
            except OSError as error:
                self.errors.append(f"{shown_path(folder)}: cannot be read: {error.strerror}")
                continue
            if any(found.name == ".git" for found in children) and folder != root:
                root = scope = folder
            for found in children:
                entry = Entry(child := folder / found.name, root)
                if os.path.isdir(found):  # noqa: PTH112 - pathlib is slow
                    if (
                        not self._is_skipped(entry)
                        and not ignores.names(child, scope, is_folder=True)
                        and (not found.is_symlink() or self._enters(entry))
                    ):
                        # Links go last, so that a folder is reported under its real name.
                        pending.insert(0 if found.is_symlink() else len(pending), (child, root, scope))
                elif (
                    self._starts(entry, top)
                    and (self.with_ignored or not ignores.names(child, scope))
                    and (not found.is_symlink() or self._enters(entry))
                ):
                    yield entry

    def _starts(self, file: Entry, top: Path) -> bool:
        if self.is_version_1:
            return was_entry_in_version_1(file.location, file.root, top)
        is_text = file.location.suffix.lower() in TEXT_SUFFIXES
        return is_entry(file.location, file.root, top) or (is_text and self.is_included(file))

    def _is_skipped(self, folder: Entry) -> bool:
        """A skill may be called `venv`."""
        return folder.location.name in host_table("skipped") and (self.is_version_1 or not _is_loaded(folder))

    def _enters(self, entry: Entry) -> bool:
        """Whether a link stays inside its root. It is an error if a host would follow it out."""
        if is_inside(entry.location, entry.root):
            self.links.append(entry.location)
            return True
        is_missed = not entry.location.is_dir() or (not self.is_version_1 and _is_loaded(entry))
        if is_missed and not self.is_excluded(entry):
            self.errors.append(f"{shown_path(entry.location)}: is a link out of its root, and was not followed")
        return False


def _is_loaded(folder: Entry) -> bool:
    return os.path.lexists(folder.location / "SKILL.md") or is_host_folder(folder.location, folder.root)
