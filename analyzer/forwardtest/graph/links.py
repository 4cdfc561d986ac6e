"""The files that a file hands work to or says to read."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.library import File
from forwardtest.sources.data import load_data
from forwardtest.sources.discovery import absolute, is_inside

_TARGET = re.compile(
    r"""
      \]\( (?: <(?P<spaced>[^<>\n]{1,300}\.md)(?:\#[^>]*)?> | (?P<link>[^()\s#]{1,300}\.md) )
    | (?<![\w/`]) @ (?P<imported>[\w./-]{1,300}\.md) \b
    | (?<![\w/.}>$*\[-]) (?P<named>[\w./-]{1,300}\.md) \b (?![`*]*\])
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Link:
    passage: Passage
    target: str
    location: Path
    why_unread: str | None


def links_of(file: File, root: Path) -> Iterator[Link]:
    folder = file.document.source.location.parent
    for reading in file.readings:
        passage = reading.passage
        if reading.ignored_as or passage.kind in (Kind.CODE, Kind.FIELD):
            continue
        for found in _TARGET.finditer(passage.text):
            form = found.lastgroup or ""
            target = unquote(found[form])
            if "://" in target or target.startswith("//") or "\0" in target:
                continue
            location = absolute(folder / target)
            if not os.path.lexists(location) and "/" in target and os.path.lexists(root / target.lstrip("/")):
                location = absolute(root / target.lstrip("/"))
            is_work_file = location.name.lower() in load_data("rules/hosts.yaml")["not-instructions"]
            if form == "named" and (is_work_file or not os.path.lexists(location)):
                continue  # a bare name that leads nowhere is a file of the user's future project
            is_needed = form == "imported" or (_says_to_read(file, passage) and not is_work_file)
            yield Link(passage, target, location, _why_unread(location, root, is_needed))


def _says_to_read(file: File, passage: Passage) -> bool:
    lead_in = [passage.parent] if passage.parent and passage.parent.text.rstrip("*").endswith(":") else []
    mentions = [mention for near in (passage, *lead_in) for mention in file.readings[near.index].mentions]
    kinds = {mention.kind for mention in mentions if not mention.is_negated}
    return "further-reading" not in kinds and not kinds.isdisjoint(("reads-file", "launch"))


def _why_unread(location: Path, root: Path, is_needed: bool) -> str | None:
    if not is_inside(location, root):
        return "outside the root"
    if not os.path.exists(location):  # noqa: PTH110 - Path.exists raises on a name that is too long
        return "missing"
    return None if is_needed else "further reading"
