"""Comments in which the author corrects the reading."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.library import File
from forwardtest.sources.errors import unknown_name

HANDLES, NOT_APPLICABLE = "handles", "not-applicable"
_COMMENT = re.compile(r"forwardtest\s*:\s*(\S*)\s*((?:[\w-]+\s*,\s*)*[\w-]*)[\s:—–-]*(.*)", re.DOTALL)


@dataclass(frozen=True)
class Declaration:
    verb: str
    scenario: str
    comment: Passage
    passage: Passage  # the one that it is about
    reason: str


def read_declarations(file: File, scenarios: Collection[str]) -> tuple[list[Declaration], list[str]]:
    """The file's declarations, and a line for each that is malformed."""
    declarations, errors = [], []
    passages = file.document.passages
    for comment in passages:
        parts = _COMMENT.match(comment.text) if comment.kind is Kind.COMMENT else None
        if not parts:
            continue
        verb, reason = parts[1], " ".join(parts[3].split())
        following = next((p for p in passages[comment.index :] if p.kind is not Kind.COMMENT), None)
        for scenario in map(str.strip, parts[2].split(",")):
            if verb not in (HANDLES, NOT_APPLICABLE):
                problem = unknown_name("declaration", verb, (HANDLES, NOT_APPLICABLE))
            elif scenario not in scenarios:
                problem = unknown_name("scenario", scenario, scenarios)
            elif verb == NOT_APPLICABLE and not reason:
                problem = f"give a reason: <!-- forwardtest: {verb} {scenario}: REASON -->"
            elif verb == HANDLES and not following:
                problem = "no passage follows this declaration"
            else:
                declarations.append(Declaration(verb, scenario, comment, following or comment, reason))
                continue
            errors.append(f"{file.path}:{comment.line}: {problem}")
    return declarations, errors
