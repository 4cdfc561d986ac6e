"""What git ignores."""

import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import read_source
from forwardtest.sources.git import git
from forwardtest.sources.places import folders_above


class Ignores:
    """The .gitignore files of a repository, each read once. As in git, they do not apply to what is tracked."""

    def __init__(self, spares_tracked: bool = True) -> None:
        self._rules_in, self._tracked_in = cache(_rules_in), cache(_tracked_in)
        self._spares_tracked = spares_tracked

    def names(self, location: Path, root: Path, is_folder: bool = False) -> bool:
        """Whether a rule names this very path. The nearest rule wins."""
        for folder in folders_above(location, root):
            if rules := self._rules_in(folder):
                decision = rules.check_file(location.relative_to(folder).as_posix() + "/" * is_folder).include
                if decision is not None:
                    return decision and not self.is_tracked(location)
        return False

    def is_tracked(self, location: Path) -> bool:
        """A folder is tracked if anything in it is."""
        top = next((folder for folder in location.parents if os.path.lexists(folder / ".git")), None)
        return (
            self._spares_tracked and top is not None and location.relative_to(top).as_posix() in self._tracked_in(top)
        )


def _tracked_in(repository: Path) -> set[str]:
    tracked: set[str] = set()
    for name in os.fsdecode(git("ls-files", "-z", folder=repository) or b"").split("\0"):
        while name and name not in tracked:
            tracked.add(name)
            name = name.rpartition("/")[0]
    return tracked


def _rules_in(folder: Path) -> GitIgnoreSpec | None:
    if not os.path.lexists(f"{folder}/.gitignore"):
        return None
    try:
        lines = read_source(folder / ".gitignore").text.splitlines()
    except ForwardtestError:
        return None
    patterns: list[Any] = []
    for line in lines:
        with suppress(ValueError, re.error):  # git takes a backwards range, which matches nothing
            patterns += GitIgnoreSpec.from_lines([line]).patterns
    return GitIgnoreSpec(patterns)
