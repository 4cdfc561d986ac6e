"""What `.gitignore` files leave out."""

from functools import cache
from pathlib import Path

from pathspec import GitIgnoreSpec

from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import read_source
from forwardtest.sources.places import folders_above


class Ignores:
    """The .gitignore files of a repository, each read once."""

    def __init__(self) -> None:
        self._rules_in = cache(_rules_in)

    def names(self, location: Path, root: Path, is_folder: bool = False) -> bool:
        """Whether a rule names this very path. The nearest rule wins."""
        for folder in folders_above(location, root):
            if rules := self._rules_in(folder):
                decision = rules.check_file(location.relative_to(folder).as_posix() + "/" * is_folder).include
                if decision is not None:
                    return decision
        return False


def _rules_in(folder: Path) -> GitIgnoreSpec | None:
    try:
        return GitIgnoreSpec.from_lines(read_source(folder / ".gitignore").text.splitlines())
    except (ForwardtestError, ValueError):
        return None
