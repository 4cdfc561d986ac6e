"""Comments in which the author corrects the reading."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.model.annotations import DECLARED, EXEMPTION, Annotations, Fact, HandlerKind, Site
from forwardtest.reading.rules.handlers import HandlerReader
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.sources.wording import unknown_name

HANDLES, NOT_A_HANDLER, NOT_APPLICABLE = "handles", "not-a-handler", "not-applicable"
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
    comment: Passage
    passage: Passage  # the one that it is about
    reason: str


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
                declarations.append(Declaration(verb, scenario, comment, following or comment, reason))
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
            handlers.append(replace(handler, reader=DECLARED))
    for passage, scenario in declared:
        # This one applies where the passage's own condition, if it has any, covers no site.
        whole = HandlerReader(file).whole_passage(scenario, passage, HandlerKind.RESPONSE)
        handlers.append(replace(whole, reader=DECLARED))
    kept = [handler for handler in handlers if (handler.passage, handler.scenario) not in disowned]
    sites = [Site(passage=passage, scenario=scenario, reader=DECLARED) for passage, scenario in declared]
    exemptions = [
        Fact(passage=one.comment, kind=EXEMPTION, text=one.reason, names=(one.scenario,), reader=DECLARED)
        for one in declarations
        if one.verb == NOT_APPLICABLE
    ]
    return replace(
        annotations,
        handlers=tuple(sorted(kept, key=lambda handler: handler.passage.index)),
        sites=tuple(sorted([*annotations.sites, *sites], key=lambda site: site.passage.index)),
        facts=tuple(sorted([*annotations.facts, *exemptions], key=lambda fact: fact.passage.index)),
    )
