"""Questions about paths that are asked for every file, and so must be cheap."""

import os
from pathlib import Path


def folders_above(location: Path, root: Path) -> list[Path]:
    """From its own folder up to the root, by name."""
    depth = len(root.parts)
    return list(location.parents[: len(location.parts) - depth]) if location.parts[:depth] == root.parts else []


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
            is_plain = os.name == "posix" and name not in ("", ".", "..") and folder in self._real
            is_plain = is_plain and not os.path.islink(path)
            self._real[path] = os.path.join(self._real[folder], name) if is_plain else os.path.realpath(path)
            if folder not in self._real:
                self._real[folder] = os.path.realpath(folder)
        return self._real[path]
