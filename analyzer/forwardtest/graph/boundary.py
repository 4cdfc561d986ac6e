"""The settings that say where an instruction set ends."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pathspec import GitIgnoreSpec


@dataclass(frozen=True, eq=False)
class Boundary:
    """`include`, `exclude`, `never-follow` and `[aliases]`. Patterns are relative to `folder`."""

    folder: Path = Path()
    included: GitIgnoreSpec | None = None
    excluded: GitIgnoreSpec | None = None
    never_followed: GitIgnoreSpec | None = None
    aliases: Mapping[str, Path] = field(default_factory=dict)  # by installed path, as `normal_path` writes it
    # Choose files as the release that wrote version 1 locks did: no names, and no setting but `exclude`.
    is_version_1: bool = False

    def includes(self, file: Path) -> bool:
        return self._matches(self.included, file)

    def excludes(self, file: Path) -> bool:
        return self._matches(self.excluded, file)

    def never_follows(self, written: str, file: Path | None) -> bool:
        """By the file's place here, or by the path or name as the text writes it."""
        if self.never_followed is None:
            return False
        is_listed = self.never_followed.match_file(normal_path(written))
        return is_listed or (file is not None and self._matches(self.never_followed, file))

    def aliased(self, written: str) -> Path | None:
        """Where an installed path leads in this repository. The longest alias wins."""
        path = normal_path(written)
        fitting = [prefix for prefix in self.aliases if f"{path}/".startswith(f"{prefix}/")]
        prefix = max(fitting, key=len, default=None)
        return None if prefix is None else self.aliases[prefix] / path[len(prefix) + 1 :]

    def _matches(self, patterns: GitIgnoreSpec | None, file: Path) -> bool:
        if patterns is None or not file.is_relative_to(self.folder):
            return False
        return patterns.match_file(file.relative_to(self.folder))


def normal_path(written: str) -> str:
    """One spelling for `~/kit/`, `$HOME/kit` and `${HOME}/kit`."""
    return re.sub(r"^\$(?:HOME|\{HOME\})(?=/|$)", "~", written).removeprefix("./").rstrip("/")
