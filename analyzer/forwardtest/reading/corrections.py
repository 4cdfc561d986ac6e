"""Corrections of the reading: comments in the text, and entries of the settings that quote it."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.documents.quotations import passages_quoted
from forwardtest.model.annotations import (
    ACCEPT,
    DECLARED,
    EXEMPTION,
    NOTE,
    Annotations,
    Fact,
    Handler,
    HandlerKind,
    Site,
)
from forwardtest.reading.rules.handlers import HandlerReader
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.sources.discovery import real
from forwardtest.sources.wording import unknown_name

HANDLES, NOT_A_HANDLER, NOT_APPLICABLE = "handles", "not-a-handler", "not-applicable"
VERBS = (HANDLES, NOT_A_HANDLER, NOT_APPLICABLE, ACCEPT, NOTE)  # of the settings
IGNORE, IGNORE_FILE = "ignore", "ignore-file"  # for lint
_MOST_STACKED = 100  # comments in a row
_COMMENT = re.compile(
    r"forwardtest(?:\s*:\s*|\s+(?=handles|not-|ignore))(\S*)\s*((?:[\w-]+\s*,\s*)*[\w-]*)[\s:—–-]*(.*)", re.DOTALL
)


@dataclass(frozen=True)
class Declaration:
    """One correction, about one scenario."""

    verb: str
    scenario: str
    passage: Passage  # the one that it is about
    reason: str


@dataclass(frozen=True)
class Correction:
    """One `[[correction]]` of the settings, for one scenario."""

    location: Path  # of the file, with links resolved
    verb: str
    scenario: str  # a note need have none
    text: str  # some words of the passage. With none, it is about the whole file
    reason: str
    origin: str  # where the settings give it


def match_corrections(
    document: Document, corrections: Iterable[Correction]
) -> Iterator[tuple[Correction, Passage | None]]:
    """Each of this file's corrections with every passage that has its words, or with None if no passage has."""
    location = real(document.source.location) if corrections else None
    for correction in (one for one in corrections if one.location == location):
        found = passages_quoted(document.passages, correction.text) if correction.text else document.passages[:1]
        yield from ((correction, passage) for passage in found)
        if not found:
            yield correction, None


def read_comments(document: Document) -> Iterator[tuple[Passage, str, list[str], str]]:
    """Each comment addressed to us, with its verb, the names after it and its reason."""
    for comment in document.passages:
        if comment.kind is Kind.COMMENT and (parts := _COMMENT.match(comment.text)):
            yield comment, parts[1], [name.strip() for name in parts[2].split(",")], " ".join(parts[3].split())


def read_declarations(document: Document, scenarios: Collection[str]) -> tuple[list[Declaration], list[str]]:
    """The file's declarations, and a line for each that is malformed."""
    declarations, errors = [], []
    for comment, verb, names, reason in read_comments(document):
        following = next(
            (p for p in document.passages[comment.index : comment.index + _MOST_STACKED] if p.kind is not Kind.COMMENT),
            None,
        )
        for scenario in names if verb not in (IGNORE, IGNORE_FILE) else ():
            if verb not in (HANDLES, NOT_A_HANDLER, NOT_APPLICABLE):
                problem = unknown_name(
                    "declaration", verb, (HANDLES, NOT_A_HANDLER, NOT_APPLICABLE, IGNORE, IGNORE_FILE)
                )
            elif scenario not in scenarios:
                problem = unknown_name("scenario", scenario, scenarios)
            elif verb == NOT_APPLICABLE and not reason:
                problem = f"give a reason: <!-- forwardtest: {verb} {scenario}: REASON -->"
            elif verb != NOT_APPLICABLE and not following:
                problem = "no passage follows this declaration"
            else:
                declarations.append(
                    Declaration(verb, scenario, following if following and verb != NOT_APPLICABLE else comment, reason)
                )
                continue
            errors.append(f"{document.source.path}:{comment.line}: {problem}")
    return declarations, errors


def corrected(annotations: Annotations, declarations: list[Declaration], file: ParsedFile) -> Annotations:
    """The annotations with the author's corrections, which win over any reader."""
    disowned = {(one.passage, one.scenario) for one in declarations if one.verb == NOT_A_HANDLER}
    declared = {(one.passage, one.scenario): None for one in declarations if one.verb == HANDLES}
    handlers = []
    for handler in annotations.handlers:
        if (handler.passage, handler.scenario) not in declared:
            handlers.append(handler)
        elif handler.kind is not HandlerKind.SAFEGUARD:
            handlers.append(replace(handler, reader=DECLARED, suspected=None))
    for passage, scenario in declared:
        # This one applies where the passage's own condition, if it has any, covers no site.
        whole = HandlerReader(file).whole_passage(scenario, passage, HandlerKind.RESPONSE)
        handlers.append(replace(whole, reader=DECLARED))
    kept = [one for one in handlers if all((passage, one.scenario) not in disowned for passage in _deciding(one))]
    sites = [Site(passage=passage, scenario=scenario, reader=DECLARED) for passage, scenario in declared]
    exemptions = [
        Fact(passage=one.passage, kind=EXEMPTION, text=one.reason, names=(one.scenario,), reader=DECLARED)
        for one in declarations
        if one.verb == NOT_APPLICABLE
    ]
    return replace(
        annotations,
        handlers=tuple(sorted(kept, key=lambda handler: handler.passage.index)),
        sites=tuple(sorted([*annotations.sites, *sites], key=lambda site: site.passage.index)),
        facts=tuple(sorted([*annotations.facts, *exemptions], key=lambda fact: fact.passage.index)),
    )


def _deciding(handler: Handler) -> list[Passage]:
    """The passages that a report would quote as the reason for its verdict."""
    return [handler.passage, *([handler.suspected.passage] if handler.suspected else [])]
