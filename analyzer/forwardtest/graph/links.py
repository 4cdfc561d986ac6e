"""The files that a file refers to, and which of them it hands work to or says to read."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from forwardtest.documents.model import Passage
from forwardtest.model.annotations import Way
from forwardtest.model.file import File
from forwardtest.sources.discovery import absolute
from forwardtest.sources.hosts import host_table, plugin_of
from forwardtest.sources.lazy import lazy
from forwardtest.sources.places import Places

OUTSIDE = "outside the root"
_ADDRESS = re.compile(r"[A-Za-z][\w+.-]*:|//|~")
_PLACEHOLDER = re.compile(r"[<>{}$*\[\]…|\0]|\.\.\.|\b(?:[A-Z]{2,}_[A-Z_]+(?=/)|N{2,}|X{2,}|YYYY)")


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
        if self.way is Way.PATH and (is_material or self.why_unread == "missing"):
            return False
        return bool(self.target) and self.location.suffix.lower() in (".md", ".mdc")


class Linker:
    """Resolves each file's references once, however many procedures share the file."""

    def __init__(self, places: Places) -> None:
        self.places = places
        self._known: WeakKeyDictionary[File, dict[Path, list[Link]]] = WeakKeyDictionary()

    def links(self, file: File, root: Path) -> list[Link]:
        known = self._known.setdefault(file, {})
        if root not in known:
            known[root] = list(_links_of(file, root, self.places))
        return known[root]


def _links_of(file: File, root: Path, places: Places) -> Iterator[Link]:
    resolve = cache(_Resolver(file.document.source.location, root).resolve)
    for one in file.annotations.references:
        if location := resolve(one.target.partition("?")[0]):
            is_material = location.name.lower() in host_table("not-instructions")
            is_needed = one.way is Way.IMPORT or (one.is_needed and not is_material)
            why_unread = _why_unread(location, is_needed) if places.is_inside(location, root) else OUTSIDE
            yield Link(one.passage, one.way, one.target, one.anchor, location, is_needed, why_unread)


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


def _why_unread(location: Path, is_needed: bool) -> str | None:
    if not os.path.exists(location):  # noqa: PTH110 - Path.exists raises on a name that is too long
        return "missing"
    return None if is_needed else "further reading"
