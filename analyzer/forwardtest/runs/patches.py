"""What Codex's `apply_patch` does to each file."""

import re
from collections.abc import Iterator

from forwardtest.runs import conditions
from forwardtest.runs.conditions import Condition

_PATCH = re.compile(r"^\*\*\* Begin Patch\n(.*?)^\*\*\* End Patch", re.DOTALL | re.MULTILINE)
_FILE = re.compile(r"^\*\*\* (Add|Delete|Update) File: (.+)\n(?:\*\*\* Move to: (.+)\n)?", re.MULTILINE)


def changes_in(text: str) -> Iterator[tuple[str, Condition, Condition]]:
    """Each file, with what holds of it before and after."""
    for patch in _PATCH.findall(text):
        pieces = _FILE.split(patch)[1:]
        for verb, path, new_path, body in zip(*(pieces[start::4] for start in range(4)), strict=True):
            if verb == "Add":
                yield (
                    path,
                    conditions.exists(False),
                    conditions.equals("".join(f"{line}\n" for line in _side(body, "+"))),
                )
            elif verb == "Delete":
                yield path, conditions.exists(True), conditions.exists(False)
            else:
                hunks = [
                    (_side(hunk, " -"), _side(hunk, " +")) for hunk in re.split(r"(?m)^@@.*\n", body) if hunk.strip()
                ]
                changed = [(old, new) for old, new in hunks if old != new]
                before = conditions.all_of(
                    [conditions.exists(True), *(conditions.has_lines(old, new) for old, new in changed)]
                )
                after = conditions.all_of(
                    [conditions.exists(True), *(conditions.has_lines(new, old) for old, new in changed)]
                )
                yield path, before, conditions.exists(False) if new_path else after
                if new_path:
                    yield new_path, conditions.exists(False), after


def _side(hunk: str, marks: str) -> list[str]:
    return [line[1:] for line in hunk.removesuffix("\n").split("\n") if (line or " ")[0] in marks]
