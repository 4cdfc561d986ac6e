"""Resolve a file's references: where each leads, and whether it is followed."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from weakref import WeakKeyDictionary

from forwardtest.documents.model import Document, Passage
from forwardtest.graph.boundary import Boundary, normal_path
from forwardtest.graph.names import AGENT, Definition, Directory, is_built_in
from forwardtest.model.annotations import BY_NAME, Confidence, Reference, Way
from forwardtest.model.file import File
from forwardtest.sources.discovery import absolute
from forwardtest.sources.hosts import host_table, plugin_of
from forwardtest.sources.lazy import lazy
from forwardtest.sources.places import Places

# Why a link is not followed. These leave a hole in the procedure:
MISSING, OUTSIDE, UNREADABLE = "missing", "outside the root", "unreadable"
INSTALLED, UNDEFINED = "an installed path with no alias", "not defined here"
# And these do not:
FURTHER_READING, NOT_FOLLOWED, NEVER_FOLLOWED, EXCLUDED = "further reading", "not followed", "never-follow", "excluded"
BUILT_IN, OTHER_PLUGIN, OWN_PROCEDURE = "built into the host", "another plugin's", "a procedure of its own"

_PROMPT_FILE = re.compile(r"([\w-]+(?:er|or|ist|agent))[-_]prompt\.md")
_ADDRESS = re.compile(r"[A-Za-z][\w+.-]*:|//|~")
_PLACEHOLDER = re.compile(r"[<>{}$*\[\]…|\0]|\.\.\.|\b(?:[A-Z]{2,}_[A-Z_]+(?=/)|N{2,}|X{2,}|YYYY)")


@dataclass(frozen=True)
class Link:
    """A reference, resolved."""

    reference: Reference
    location: Path  # for a name that nothing defines, or an installed path with no alias, only the words as written
    is_needed: bool  # the text says to read it or hands work to it
    why_unread: str | None
    definition: Definition | None = None  # what a name stands for
    is_promised: bool = False  # the text counts on these instructions being there

    @property
    def passage(self) -> Passage:
        return self.reference.passage

    @property
    def way(self) -> Way:
        return self.reference.way

    @property
    def target(self) -> str:
        return self.reference.target

    @property
    def worker(self) -> str | None:
        """The role that it hands work to: a subagent by its name, or the one that `reviewer-prompt.md` is for."""
        if self.way not in BY_NAME:
            prompt = _PROMPT_FILE.fullmatch(self.location.name) if self.is_needed and not self.why_unread else None
            return prompt[1] if prompt else None
        is_agent = self.definition.kind == AGENT if self.definition else self.way is Way.AGENT
        name = self.definition.name if self.definition else self.target.rpartition(":")[2]
        return name if is_agent and self.reference.hands_over else None

    @property
    def is_to_instructions(self) -> bool:
        """A bare name that leads nowhere is a file of the user's future project."""
        if self.way in BY_NAME:
            return True
        is_material = self.location.name.lower() in host_table("not-instructions")
        if self.way is Way.PATH and (is_material or (self.why_unread == MISSING and not self.is_promised)):
            return False
        return bool(self.target) and self.location.suffix.lower() in (".md", ".mdc")

    @property
    def is_unresolved(self) -> bool:
        """Work is handed to it, and it could not be read."""
        is_hole = self.why_unread in (MISSING, OUTSIDE, INSTALLED, UNDEFINED, UNREADABLE)
        return is_hole and self.is_promised and self.is_to_instructions


class Linker:
    """Resolves each file's references once, however many procedures share the file."""

    def __init__(self, places: Places) -> None:
        self.places, self.directory = places, Directory(places)
        self._known: WeakKeyDictionary[Document, dict[tuple[Path, Boundary], list[Link]]] = WeakKeyDictionary()

    def links(self, file: File, root: Path, boundary: Boundary) -> list[Link]:
        known = self._known.setdefault(file.document, {})  # every reader finds the same references
        if (root, boundary) not in known:
            known[root, boundary] = list(_Resolver(file, root, boundary, self).links())
        return known[root, boundary]


@dataclass
class _Resolver:
    """Resolves the references of one file."""

    file: File
    root: Path
    boundary: Boundary
    linker: Linker

    def __post_init__(self) -> None:
        self._holder = self.file.document.source.location
        self._locations: dict[str, Path | None] = {}

    def links(self) -> Iterator[Link]:
        seen = set()
        for reference in self.file.annotations.references:
            link = self._by_name(reference) if reference.way in BY_NAME else self._by_path(reference)
            # Two patterns may find one name, as in "the code reviewer agent".
            if link and (not link.definition or (link.passage, link.location) not in seen):
                seen.add((link.passage, link.location))
                yield link

    def _by_name(self, reference: Reference) -> Link | None:
        if self.boundary.is_version_1:
            return None
        name, directory = reference.target, self.linker.directory
        found = directory.find(name, reference.way, self._holder, self.root)
        if found and self.linker.places.real(found.location) == self.linker.places.real(self._holder):
            return None  # a skill that shows how it is called
        if not found and reference.confidence is not Confidence.HIGH:
            return None
        if found:
            why_unread = EXCLUDED if self.boundary.excludes(found.location) else None
        elif is_built_in(name, reference.way):
            why_unread = BUILT_IN
        else:
            why_unread = OTHER_PLUGIN if directory.is_from_elsewhere(name, self._holder, self.root) else UNDEFINED
        if self.boundary.never_follows(name, found.location if found else None):
            why_unread = NEVER_FOLLOWED
        return Link(reference, found.location if found else Path(name), True, why_unread, found, is_promised=True)

    def _by_path(self, reference: Reference) -> Link | None:
        target = reference.target.partition("?")[0]
        is_needed = reference.is_needed
        if not self.boundary.is_version_1:
            is_needed |= reference.is_read or reference.hands_over
        if target not in self._locations:
            self._locations[target] = self._locate(target)
        location = self._locations[target]
        if not location and not (is_needed and self._is_installed(reference)):
            return None
        is_material = PurePosixPath(target).name.lower() in host_table("not-instructions")
        is_needed &= reference.way is Way.IMPORT or not is_material
        why_unread = self._why_unread(target, location, is_needed)
        is_promised = is_needed and reference.confidence is Confidence.HIGH and self._is_ours(reference, location)
        return Link(reference, location or Path(target), is_needed, why_unread, is_promised=is_promised)

    def _why_unread(self, target: str, location: Path | None, is_needed: bool) -> str | None:
        if self.boundary.never_follows(target, location):
            return NEVER_FOLLOWED
        if not location:
            return INSTALLED
        if not self.linker.places.is_inside(location, self.root):
            return OUTSIDE
        if not os.path.exists(location):  # noqa: PTH110 - Path.exists raises on a name that is too long
            return EXCLUDED if self.boundary.excludes(location) else MISSING
        return None if is_needed else FURTHER_READING

    def _is_installed(self, reference: Reference) -> bool:
        """Whether it names instructions by where they are installed. `{output}/plan.md` may be the run's own work."""
        top, _, rest = normal_path(reference.target).partition("/")
        if self.boundary.is_version_1 or not rest or _PLACEHOLDER.search(rest):
            return False
        if top == "~":
            is_in_host_folder = rest.count("/") > 1 and rest.partition("/")[0] in (*host_table("names"), ".agents")
            return reference.hands_over or is_in_host_folder
        return top[:1] in ("$", "{") and reference.hands_over and not _is_output_folder(top)

    def _is_ours(self, reference: Reference, location: Path | None) -> bool:
        """Whether the file belongs with the instructions, and not to the project that they will be run on."""
        target = reference.target
        if reference.way is Way.IMPORT or (location and os.path.lexists(location)):
            return True
        if PurePosixPath(target).name.lower() in self._written:
            return False
        if not location:
            return True
        is_bundled = target.partition("/")[0] in host_table("bundled-folders") and self._skill is not None
        if reference.way is Way.LINK or is_bundled or target.startswith("${CLAUDE_") or self.boundary.aliased(target):
            return True
        is_beside = target.startswith(("./", "../")) or ("/" in target and os.path.lexists(location.parent))
        return reference.hands_over and (is_beside or "step" in target.lower())

    @lazy
    def _written(self) -> str:
        return "\n".join({one.text.lower() for one in self.file.annotations.operations if one.kind == "write"})

    @lazy
    def _skill(self) -> Path | None:
        return next((above for above in self._holder.parents[:4] if os.path.lexists(above / "SKILL.md")), None)

    def _locate(self, target: str) -> Path | None:
        """By an alias, else beside the file, else from its skill, its plugin or the root. None for anything else."""
        if (aliased := self.boundary.aliased(target)) and not _PLACEHOLDER.search(target.partition("/")[2]):
            return absolute(aliased)
        variable, _, rest = target.partition("/")
        if base := self._value_of(variable):
            return None if _PLACEHOLDER.search(rest) else absolute(base / rest)
        if _ADDRESS.match(target) or _PLACEHOLDER.search(target):
            return None
        if not target:
            return self._holder
        own = dict.fromkeys([self._holder.parent, self._skill or self._holder.parent])
        bases = [self.root] if target.startswith("/") else [*own, *([self.root] if "/" in target else [])]
        candidates = [os.path.normpath(f"{base}/{target}".replace("//", "/")) for base in bases]
        return Path(next(filter(os.path.lexists, candidates), candidates[0]))

    def _value_of(self, variable: str) -> Path | None:
        """The folder that a host puts in the place of a variable."""
        known = host_table("variables")
        place = known.get(variable) if variable.startswith("${CLAUDE_") or not self.boundary.is_version_1 else None
        if place == "plugin":
            return plugin_of(self._holder, self.root)
        return {"skill": self._skill or self._holder.parent, "root": self.root}.get(place or "")


def _is_output_folder(variable: str) -> bool:
    return not re.search(r"root|home|install|skill|plugin|kit|base", variable, re.IGNORECASE)
