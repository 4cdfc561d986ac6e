"""The files of an instruction set, and one digest for them all."""

import hashlib
import os
import stat
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from forwardtest.graph.boundary import Boundary
from forwardtest.graph.links import OUTSIDE, Link, Linker
from forwardtest.model.annotations import BY_NAME, Way
from forwardtest.reading.library import Library
from forwardtest.reading.reader import Reader
from forwardtest.report.completeness import Unresolved, unresolved_among
from forwardtest.sources.discovery import is_inside, real
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import hash_file, relative_name, shown_path
from forwardtest.sources.hosts import host_table, kind_of
from forwardtest.sources.ignores import Ignores
from forwardtest.sources.lazy import lazy
from forwardtest.sources.places import folders_above

SCHEMA_VERSION = 1
LOCK_NAME = "forwardtest.lock"


@dataclass(frozen=True)
class Member:
    """One file of an instruction set, and why it belongs."""

    name: str  # relative to the root, as in the digest
    path: str  # relative to the working directory
    sha256: str
    why: str
    executable: bool = False


@dataclass
class Fingerprint:
    """The result of `forwardtest.fingerprint`."""

    digest: str
    files: list[Member]
    ignored: list[Member]  # loaded by a host, but ignored by git, and so not in the digest
    errors: list[str]
    complete: bool = True  # everything that work is handed to was found and read
    unresolved: list[Unresolved] = field(default_factory=list)
    # A lock holds these too. They are outside the digest, which `sha256sum` alone must be able to reproduce.
    links: dict[str, str] = field(default_factory=dict)  # where each symbolic link into the set leads
    settings: dict[str, dict[str, Any]] = field(default_factory=dict)  # those that choose the set, by their file

    def to_dict(self) -> dict[str, Any]:
        """As `hash --format json` prints it."""
        return {"schema": SCHEMA_VERSION, **asdict(self)}


def _listing_line(member: Member) -> bytes:
    """As `sha256sum` prints it, with its escapes."""
    name = os.fsencode(member.name)
    escaped = name.replace(b"\\", b"\\\\").replace(b"\n", b"\\n").replace(b"\r", b"\\r")
    return b"\\" * (escaped != name) + member.sha256.encode() + b"  " + escaped + b"\n"


def sorted_by_name(members: list[Member]) -> list[Member]:
    return sorted(members, key=lambda member: os.fsencode(member.name))


def digest_of(members: list[Member]) -> str:
    return hashlib.sha256(b"".join(map(_listing_line, sorted_by_name(members)))).hexdigest()


@dataclass
class Collector:
    """Gathers the files of an instruction set, from its entry files outwards."""

    root: Path
    library: Library
    errors: list[str] = field(default_factory=list)
    links: list[Path] = field(default_factory=list)  # symbolic links that may lead into the set
    is_version_1: bool = False
    _found: dict[Path, tuple[Path, str]] = field(default_factory=dict)  # by real path, in load order
    _hashes: dict[Path, str] = field(default_factory=dict)  # of the bytes that were searched for links
    _walked: set[Path] = field(default_factory=set)
    _unread: list[Link] = field(default_factory=list)

    @lazy
    def _ignores(self) -> Ignores:
        return Ignores(spares_tracked=not self.is_version_1)

    @lazy
    def _linker(self) -> Linker:
        return Linker(self.library.places)

    def name(self, location: Path) -> str:
        return relative_name(location, self.root)

    def add(
        self, location: Path, why: str, reader: Reader, boundary: Boundary, imports: int, by_name: bool = True
    ) -> None:
        """A file, then what it imports, reads and hands work to, and what it carries if it is a skill.

        `imports` is how many hops of imports the host follows. Without `by_name`, names are not followed.
        """
        pending = [(location, why, imports)]
        while pending:
            location, why, imports = pending.pop()
            self._found.setdefault(real(location), (location, why))
            self.links += filter(Path.is_symlink, (location, *folders_above(location, self.root)[:-1]))
            is_prose = location.suffix.lower() in (".md", ".mdc") or kind_of(location, self.root, self.is_version_1)
            if real(location) in self._walked or not is_prose:
                continue
            self._walked.add(real(location))
            try:
                self.library.make_room()
                loaded = self.library.load(location, reader)
            except ForwardtestError as error:
                self.errors.append(str(error))
                del self._found[real(location)]
                continue
            self._hashes[real(location)] = loaded.document.source.sha256
            links = self._linker.links(loaded, self.root, boundary)
            links = [link for link in links if by_name or link.way not in BY_NAME]
            self._unread += [link for link in links if link.is_unresolved]
            name, following = self.name(location), []
            # A file that is read, and not loaded, has no imports for a host to expand. Its reader still follows them.
            onward = 0 if boundary.is_version_1 else imports
            for link in (link for link in links if not link.why_unread):
                if link.way is Way.IMPORT and imports and link.location.is_file():
                    following.append((link.location, f"imported by {name}", imports - 1))
                elif link.way in BY_NAME:
                    following.append((link.location, f"named by {name}", onward))
                elif link.way is not Way.IMPORT and link.is_to_instructions:
                    following.append((link.location, f"read from {name}", onward))
            pending += reversed(following)
            for file in self._bundled(location.parent) if location.name.lower() == "skill.md" else ():
                self._found.setdefault(real(file), (file, f"bundled with {name}"))

    def _bundled(self, top: Path) -> Iterator[Path]:
        pending, seen = [top], {real(top)}
        while pending:
            folder = pending.pop()
            try:
                children = sorted(folder.iterdir())
            except OSError as error:
                self.errors.append(f"{shown_path(folder)}: cannot be read: {error.strerror}")
                continue
            for child in children:
                is_skipped = child.name in host_table("skipped") and not self._ignores.is_tracked(child)
                if is_skipped or child.name == LOCK_NAME or self._ignores.names(child, self.root, child.is_dir()):
                    continue
                self.links += [child] * child.is_symlink()
                if not is_inside(child, self.root):
                    self.errors.append(f"{shown_path(child)}: is a link out of its root, and was not hashed")
                elif not child.is_dir():
                    yield child
                elif real(child) not in seen:
                    seen.add(real(child))
                    pending.append(child)

    def fingerprint(self, in_load_order: bool) -> Fingerprint:
        files: list[Member] = []
        ignored: list[Member] = []
        for target, (location, why) in self._found.items():
            try:
                sha256 = self._hashes.get(target) or hash_file(location)
            except ForwardtestError as error:
                self.errors.append(str(error))
                continue
            member = Member(self.name(location), shown_path(location), sha256, why, _is_executable(location))
            (ignored if self._ignores.names(location, self.root) else files).append(member)
        outside = (one for one in self._unread if one.why_unread == OUTSIDE and not self.is_version_1)
        self.errors += [
            f"{one.path}:{one.line}: reads {one.target}, which is outside the root. {one.suggestion}"
            for one in unresolved_among(outside)
        ]
        return Fingerprint(
            digest_of(files),
            files if in_load_order else sorted_by_name(files),
            sorted_by_name(ignored),
            list(dict.fromkeys(self.errors)),
            complete=not (self.errors or self._unread),
            unresolved=unresolved_among(self._unread),
            links=self._targets(),
        )

    def _targets(self) -> dict[str, str]:
        in_set = {place for file in self._found for place in (file, *file.parents)} if self.links else set()
        links = (link for link in sorted(set(self.links)) if real(link) in in_set)
        kept = (link for link in links if not self._ignores.names(link, self.root))
        return {self.name(link): relative_name(real(link), real(self.root)) for link in kept}


def _is_executable(location: Path) -> bool:
    """By its owner, which is all that git records."""
    return bool(location.stat().st_mode & stat.S_IXUSR)
