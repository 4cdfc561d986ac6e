"""Questions about paths that are asked for every file, and so must be cheap."""

import os
from functools import lru_cache
from pathlib import Path

_DEEPEST = 100  # folders, since each is a call


@lru_cache(maxsize=4096)
def folders_above(location: Path, root: Path) -> tuple[Path, ...]:
    """From its own folder up to the root, by name."""
    depth = len(root.parts)
    if len(location.parts) <= depth or location.parts[:depth] != root.parts:
        return ()
    return tuple(location.parents[: len(location.parts) - depth])


class Places:
    """Where paths really lead, remembered for one command. On strings, since pathlib would take a tenth of a run."""

    def __init__(self) -> None:
        self._real: dict[str, str] = {}

    def real(self, location: Path) -> str:
        return self._resolve(str(location))

    def is_inside(self, location: Path, root: Path) -> bool:
        return os.path.join(self.real(location), "").startswith(os.path.join(self.real(root), ""))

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
