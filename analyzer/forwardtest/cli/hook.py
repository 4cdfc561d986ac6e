"""forwardtest hook"""

import json
import sys
from contextlib import suppress
from operator import attrgetter
from pathlib import Path
from typing import Any

from forwardtest.cli.output import emit
from forwardtest.settings import SettingsFinder
from forwardtest.sources.counting import beyond
from forwardtest.sources.discovery import absolute, find_root
from forwardtest.sources.files import read_source
from forwardtest.sources.git import git
from forwardtest.sources.places import folders_above

_MOST_SHOWN = 15  # findings, since the host cuts a long message


def hook() -> None:
    """As Claude Code's PostToolUse hook, give the agent the lint findings that its edit added.

    Example: forwardtest hook < event.json
    """
    with suppress(Exception):  # its own failure must never get in the agent's way
        if lines := _new_findings(json.load(sys.stdin)):
            message = "\n".join(["forwardtest found new problems after this edit:", *lines[:_MOST_SHOWN]])
            emit(json.dumps({"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": message}}))


def _new_findings(event: Any) -> list[str]:
    file = absolute(event["tool_input"]["file_path"])
    if not (procedure := _procedure_of(file)):
        return []
    from forwardtest.api.linting import lint_in, open_for_lint  # most edits are to other files, and need none of this

    def findings(unsaved: dict[Path, bytes]) -> list[Any]:
        return lint_in(open_for_lint(procedure, None, unsaved=unsaved), None, (), False, []).findings

    now = findings({})
    before = _text_before(event, file) if now else None
    # A new page is not to blame for what its skill already had.
    old = findings({file: before or b""}) if now and (before or file != procedure) else []
    by_text, by_message = attrgetter("path", "rule", "fingerprint"), attrgetter("path", "rule", "message")
    # A finding is not new just because something else on its line has changed.
    reworded = beyond(map(by_text, now), old, by_text)
    new = beyond(map(by_message, reworded), beyond(map(by_text, old), now, by_text), by_message)
    return [f"{one.path}:{one.line}: {one.rule}: {one.message} Hint: {one.hint}" for one in new]


def _procedure_of(file: Path) -> Path | None:
    """The file itself, or the skill that it is a page of."""
    if SettingsFinder(None).is_procedure(file):
        return file
    skills = (folder / "SKILL.md" for folder in folders_above(file, find_root(file)) if file.suffix == ".md")
    return next(filter(Path.is_file, skills), None)


def _text_before(event: Any, file: Path) -> bytes | None:
    """As the host recorded it, else with the edit undone, else as last committed."""
    given, response = event["tool_input"], event.get("tool_response")
    if isinstance(response, dict) and isinstance(response.get("originalFile"), str):
        return str(response["originalFile"]).encode()
    if given.get("new_string"):
        times = -1 if given.get("replace_all") else 1
        return read_source(file).text.replace(given["new_string"], given["old_string"], times).encode()
    return git("cat-file", "blob", f"HEAD:./{file.name}", folder=file.parent)
