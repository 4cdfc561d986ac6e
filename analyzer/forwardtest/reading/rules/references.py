"""The files that a file refers to, and which of them it says to read."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from forwardtest.documents.model import Kind, Passage
from forwardtest.documents.sentences import without_code
from forwardtest.model.annotations import Reference, Way
from forwardtest.reading.rules.parsed import ParsedFile

_CLUE = re.compile(r"\.[a-z]{2}|\]\(|@")
_LINK = re.compile(r"""\]\( *(?:<([^<>\n]{1,300})>|((?:[^()\s]|\([^()\s]*\)){1,300}))(?: +["'][^)]*)? *\)""")
_IMPORT = re.compile(r"(?<!\S)@([\w.~/-]{0,300}[\w/])")
_NAMED = re.compile(r"(?<![\w/.}>$*@~\[(-])((?:\$\{\w+\}|[\w.-])[\w./-]{0,300}\.[a-z]{2,4})(?![\w/{<*-]|[`*]*\])")


def read_references(file: ParsedFile) -> Iterator[Reference]:
    for reading in file.readings:
        passage = reading.passage
        if reading.ignored_as or passage.kind in (Kind.CODE, Kind.FIELD) or not _CLUE.search(passage.text):
            continue
        for way, written in _targets(passage.text):
            target, _, anchor = map(unquote, written.partition("#"))
            is_needed = way is Way.IMPORT or _says_to_read(file, passage)
            yield Reference(passage=passage, way=way, target=target, anchor=anchor, is_needed=is_needed)


def _targets(text: str) -> Iterator[tuple[Way, str]]:
    prose = without_code(text) if "](" in text or "@" in text else ""
    yield from ((Way.LINK, text[slice(*link.span(link.lastindex or 0))]) for link in _LINK.finditer(prose))
    yield from ((Way.IMPORT, found[1]) for found in _IMPORT.finditer(prose))
    yield from ((Way.PATH, found[1]) for found in _NAMED.finditer(_LINK.sub("]", text)))


def _says_to_read(file: ParsedFile, passage: Passage) -> bool:
    lead_in = [passage.parent] if passage.parent and passage.parent.text.rstrip("*").endswith(":") else []
    readings = [file.readings[near.index] for near in (passage, *lead_in)]
    if all(reading.classes.isdisjoint(("@reads-file", "@launch")) for reading in readings):
        return False
    mentions = [mention for reading in readings for mention in reading.mentions]
    kinds = {mention.kind for mention in mentions if not mention.is_negated}
    return "further-reading" not in kinds and not kinds.isdisjoint(("reads-file", "launch"))
