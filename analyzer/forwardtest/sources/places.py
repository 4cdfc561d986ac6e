"""Questions about paths that are asked for every file, and so must be cheap."""

import os
from functools import lru_cache
from pathlib import Path

_DEEPEST = 100  # folders: it bounds the recursion


def folders_above(location: Path, root: Path) -> tuple[Path, ...]:
    """From its own folder up to the root, by name."""
    depth = len(root.parts)
    is_below = len(location.parts) > depth and location.parts[:depth] == root.parts
    return _chain(location.parts[:-1], depth) if is_below else ()


@lru_cache(maxsize=4096)
def _chain(folder: tuple[str, ...], depth: int) -> tuple[Path, ...]:
    return tuple(_folder(folder[:length]) for length in range(len(folder), depth - 1, -1))


@lru_cache(maxsize=4096)
def _folder(parts: tuple[str, ...]) -> Path:
    """One object for each, since a path is slow to make and to hash the first time."""
    return Path(*parts)


class Places:
    """Where paths really lead, remembered for one command. On strings, since pathlib would take a tenth of a run."""

    def __init__(self) -> None:
        self._real: dict[str, str] = {}

    def real(self, location: Path) -> str:
        return self._resolve(str(location))

    def is_inside(self, location: Path, root: Path) -> bool:
        return (self.real(location) + os.sep).startswith(self.real(root).rstrip(os.sep) + os.sep)

    def _resolve(self, path: str) -> str:
        if path not in self._real:
            folder, name = os.path.split(path)
            # Windows has junctions, which `islink` does not see.
            is_plain = os.name == "posix" and folder and name not in ("", ".", "..") and not os.path.islink(path)
            is_shallow = path.count(os.sep) < _DEEPEST
            self._real[path] = (
                os.path.join(self._resolve(folder), name) if is_plain and is_shallow else os.path.realpath(path)
            )
        return self._real[path]
