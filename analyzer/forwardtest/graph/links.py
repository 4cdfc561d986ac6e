"""The files that a file refers to, and which of them it hands work to or says to read."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from forwardtest.documents.model import Kind, Passage
from forwardtest.documents.sentences import without_code
from forwardtest.graph.file import File
from forwardtest.sources.discovery import absolute
from forwardtest.sources.hosts import host_table, plugin_of
from forwardtest.sources.lazy import lazy
from forwardtest.sources.places import Places

OUTSIDE = "outside the root"
_CLUE = re.compile(r"\.[a-z]{2}|\]\(|@")
_LINK = re.compile(r"""\]\( *(?:<([^<>\n]{1,300})>|((?:[^()\s]|\([^()\s]*\)){1,300}))(?: +["'][^)]*)? *\)""")
_IMPORT = re.compile(r"(?<!\S)@([\w.~/-]{0,300}[\w/])")
_NAMED = re.compile(r"(?<![\w/.}>$*@~\[(-])((?:\$\{\w+\}|[\w.-])[\w./-]{0,300}\.[a-z]{2,4})(?![\w/{<*-]|[`*]*\])")
_ADDRESS = re.compile(r"[A-Za-z][\w+.-]*:|//|~")
_PLACEHOLDER = re.compile(r"[<>{}$*\[\]…|\0]|\.\.\.|\b(?:[A-Z]{2,}_[A-Z_]+(?=/)|N{2,}|X{2,}|YYYY)")


class Way(StrEnum):
    LINK = "link"
    IMPORT = "import"
    NAME = "name"  # a path in the text


@dataclass(frozen=True)
class Link:
    passage: Passage
    way: Way
    target: str  # as written, without its anchor
    anchor: str
    location: Path
    is_needed: bool  # the text says to read it or hands work to it
    why_unread: str | None

    @property
    def is_to_instructions(self) -> bool:
        """A bare name that leads nowhere is a file of the user's future project."""
        is_material = self.location.name.lower() in host_table("not-instructions")
        if self.way is Way.NAME and (is_material or self.why_unread == "missing"):
            return False
        return bool(self.target) and self.location.suffix.lower() in (".md", ".mdc")


def links_of(file: File, root: Path, places: Places) -> Iterator[Link]:
    resolve = cache(_Resolver(file.document.source.location, root).resolve)
    for reading in file.readings:
        passage = reading.passage
        if reading.ignored_as or passage.kind in (Kind.CODE, Kind.FIELD) or not _CLUE.search(passage.text):
            continue
        for way, written in _targets(passage.text):
            target, _, anchor = map(unquote, written.partition("#"))
            if location := resolve(target.partition("?")[0]):
                is_material = location.name.lower() in host_table("not-instructions")
                is_needed = way is Way.IMPORT or (not is_material and _says_to_read(file, passage))
                why_unread = _why_unread(location, is_needed) if places.is_inside(location, root) else OUTSIDE
                yield Link(passage, way, target, anchor, location, is_needed, why_unread)


def _targets(text: str) -> Iterator[tuple[Way, str]]:
    prose = without_code(text) if "](" in text or "@" in text else ""
    yield from ((Way.LINK, text[slice(*link.span(link.lastindex or 0))]) for link in _LINK.finditer(prose))
    yield from ((Way.IMPORT, found[1]) for found in _IMPORT.finditer(prose))
    yield from ((Way.NAME, found[1]) for found in _NAMED.finditer(_LINK.sub("]", text)))


@dataclass
class _Resolver:
    holder: Path
    root: Path

    @lazy
    def _bases(self) -> list[Path]:
        folder = self.holder.parent
        skill = next((above for above in self.holder.parents[:4] if os.path.lexists(above / "SKILL.md")), folder)
        return [folder] if skill == folder else [folder, skill]

    def resolve(self, target: str) -> Path | None:
        """Beside the file, else from its skill, its plugin or the root. None for an address or a placeholder."""
        root = self.root
        variables = {
            "${CLAUDE_SKILL_DIR}": self._bases[-1],
            "${CLAUDE_PLUGIN_ROOT}": None,
            "${CLAUDE_PROJECT_DIR}": root,
        }
        variable, _, rest = target.partition("/")
        if variable in variables:
            base = variables[variable] or plugin_of(self.holder, root)
            return absolute(base / rest) if base and not _PLACEHOLDER.search(rest) else None
        if _ADDRESS.match(target) or _PLACEHOLDER.search(target):
            return None
        if not target:
            return self.holder
        bases = [root] if target.startswith("/") else [*self._bases, *([root] if "/" in target else [])]
        candidates = [os.path.normpath(f"{base}/{target}".replace("//", "/")) for base in bases]
        return Path(next(filter(os.path.lexists, candidates), candidates[0]))


def _says_to_read(file: File, passage: Passage) -> bool:
    lead_in = [passage.parent] if passage.parent and passage.parent.text.rstrip("*").endswith(":") else []
    readings = [file.readings[near.index] for near in (passage, *lead_in)]
    if all(reading.classes.isdisjoint(("@reads-file", "@launch")) for reading in readings):
        return False
    mentions = [mention for reading in readings for mention in reading.mentions]
    kinds = {mention.kind for mention in mentions if not mention.is_negated}
    return "further-reading" not in kinds and not kinds.isdisjoint(("reads-file", "launch"))


def _why_unread(location: Path, is_needed: bool) -> str | None:
    if not os.path.exists(location):  # noqa: PTH110 - Path.exists raises on a name that is too long
        return "missing"
    return None if is_needed else "further reading"
