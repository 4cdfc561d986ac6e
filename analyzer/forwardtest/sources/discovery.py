"""A procedure's entry file, the root that it belongs to, and what it inherits."""

import os
from dataclasses import dataclass
from pathlib import Path

from forwardtest.sources.files import relative_name
from forwardtest.sources.hosts import host_table, kind_of
from forwardtest.sources.lazy import lazy
from forwardtest.sources.places import folders_above


@dataclass(unsafe_hash=True)
class Entry:
    """A file that starts a procedure, and the root that it belongs to."""

    location: Path
    root: Path

    @lazy
    def kind(self) -> str | None:
        return kind_of(self.location, self.root)

    @lazy
    def review_root(self) -> Path:
        """The root, unless a nearer folder has reviews of its own, as one that was copied in with them does."""
        folders = folders_above(self.location, self.root)
        return next((one for one in folders if os.path.lexists(f"{one}/.forwardtest")), self.root)

    @property
    def review_location(self) -> Path:
        return self.review_root / ".forwardtest/reviews" / f"{relative_name(self.location, self.review_root)}.json"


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


def inherited_files(entry: Entry) -> list[Path]:
    """The AGENTS.md and CLAUDE.md chain above an entry, nearest first."""
    chain = []
    for folder in folders_above(entry.location, entry.root):
        for rivals in host_table("inherited"):
            chain += [folder / name for name in rivals if os.path.lexists(f"{folder}/{name}")][:1]
    unique = {real(file): file for file in reversed(chain) if is_inside(file, entry.root)}
    return [file for target, file in reversed(unique.items()) if target != real(entry.location)]
