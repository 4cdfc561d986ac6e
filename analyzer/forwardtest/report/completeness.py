"""Whether a report covers the whole instruction set, and what would mend it if not."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath

from forwardtest.graph.boundary import normal_path
from forwardtest.graph.links import INSTALLED, MISSING, OUTSIDE, UNDEFINED, Link
from forwardtest.sources.secrets import mask_secrets


@dataclass(frozen=True)
class FileIdentity:
    """A file that was read, and its hash."""

    path: str
    sha256: str


@dataclass(frozen=True, kw_only=True, order=True)
class Unresolved:
    """A place where work is handed to something that could not be read."""

    path: str
    line: int
    target: str
    reason: str
    suggestion: str


def unresolved_among(links: Iterable[Link]) -> list[Unresolved]:
    found = {
        Unresolved(
            path=link.passage.source.path,
            line=_line_of(link),
            target=mask_secrets(link.target),
            reason=link.why_unread or "",
            suggestion=mask_secrets(_suggestion(link)),
        )
        for link in links
        if link.is_unresolved
    }
    return sorted(found)


def _line_of(link: Link) -> int:
    passage = link.passage
    return passage.line + passage.text.count("\n", 0, max(0, passage.text.find(link.target)))


def _suggestion(link: Link) -> str:
    target = normal_path(link.target)
    background = f'never-follow = ["{target}"]'
    is_in_host_folder = link.why_unread == MISSING and re.match(r"\.\w+/[^/]+/", target)
    if link.why_unread == OUTSIDE:
        return f'Run from the repository that holds it, or set never-follow = ["{_installed_folder(target)}"].'
    if link.why_unread == INSTALLED or is_in_host_folder:
        prefix = _installed_folder(target)
        alias = f'If it is in this repository, add "{prefix}" = "FOLDER" under [aliases]'
        return f'{alias}; if it is only background, set never-follow = ["{prefix}"].'
    if link.why_unread == UNDEFINED:
        return f"Correct the name, or if it is installed separately, set {background}."
    if link.why_unread == MISSING:
        return f"Correct the path, or if it is only background or is made by the run, set {background}."
    return f"Mend the file, or if it is only background, set {background}."


def _installed_folder(target: str) -> str:
    """The likely top of a toolkit: `~/.claude/kit`, for `~/.claude/kit/workflows/ship.md`."""
    folders = PurePosixPath(target).parts[:-1]
    named = (n for n, part in enumerate(folders) if part[0] not in "~./${")
    return str(PurePosixPath(*folders[: next(named, len(folders)) + 1])) if folders else target
