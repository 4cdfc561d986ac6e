"""Where paths really lead, remembered for the length of one command."""

import os
from pathlib import Path


class Places:
    """It works on strings, because pathlib would take a tenth of a run."""

    def __init__(self) -> None:
        self._real: dict[str, str] = {}

    def real(self, location: Path) -> str:
        return self._resolve(str(location))

    def is_inside(self, location: Path, root: Path) -> bool:
        return os.path.join(self.real(location), "").startswith(os.path.join(self.real(root), ""))

    def _resolve(self, path: str) -> str:
        if path not in self._real:
            folder, name = os.path.split(path)
            is_plain = name not in ("", ".", "..") and folder in self._real and not os.path.islink(path)
            self._real[path] = os.path.join(self._real[folder], name) if is_plain else os.path.realpath(path)
            if folder not in self._real:
                self._real[folder] = os.path.realpath(folder)
        return self._real[path]
