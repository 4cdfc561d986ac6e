"""forwardtest.lock, and how today's files differ from it or from a saved report."""

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from forwardtest.audit.identity import Fingerprint, Member, digest_of, sorted_by_name
from forwardtest.report.completeness import Unresolved
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.fields import Fields
from forwardtest.sources.files import Source, hash_file, read_source

_IMPOSSIBLE = re.compile("[\0\ud800-\udc7f\udd00-\udfff]")  # the surrogates between stand for the bytes of a name
_KEYS = ("version", "paths", "digest", "files", "executable", "links", "settings")
# A version 1 lock has only the first four, and a narrower set: see `Boundary.is_version_1` and `Search.is_version_1`.
LOCK_VERSION, REPORT_VERSION = 2, 1


@dataclass(frozen=True)
class Lock:
    """What a forwardtest.lock records."""

    version: int
    paths: tuple[str, ...]  # what was locked, relative to the root
    files: Mapping[str, str]
    executable: tuple[str, ...]
    links: Mapping[str, object]
    settings: Mapping[str, object]


@dataclass(frozen=True)
class Verification:
    """How today's files compare with a lock or a saved report."""

    listed: int  # files
    differences: list[tuple[str, str]]
    errors: list[str] = field(default_factory=list)
    unresolved: list[Unresolved] = field(default_factory=list)
    uncovered: list[str] = field(default_factory=list)  # in today's set, but not in the narrower one of an old lock
    locked_paths: tuple[str, ...] = ()
    is_old: bool = False


def lock_text(paths: list[str], fingerprint: Fingerprint) -> str:
    files = {member.name: member.sha256 for member in sorted_by_name(fingerprint.files)}
    content = {
        "version": LOCK_VERSION,
        "paths": sorted(paths),
        "digest": fingerprint.digest,
        "files": files,
        "executable": sorted(member.name for member in fingerprint.files if member.executable),
        "links": fingerprint.links,
        "settings": fingerprint.settings,
    }
    return json.dumps(content, indent=1) + "\n"


def parse_lock(source: Source, content: object) -> Lock:
    fields = Fields(source, content, _KEYS, LOCK_VERSION)
    table = fields.table("files", None)
    files = {name: table.text(name) for name in table.keys}
    _refuse_impossible(fields, [*files, *files.values(), *fields.texts("paths")])
    if not "".join(files.values()).isascii() or digest_of(
        [Member(name, name, sha256, "") for name, sha256 in files.items()]
    ) != fields.text("digest"):
        fields.fail("digest", "does not match the files listed, so the lock is corrupt")
    links, settings = (fields.table(key, None).content for key in ("links", "settings"))
    paths = fields.texts("paths", required=True)
    return Lock(fields.number("version", 1), paths, files, fields.texts("executable"), links, settings)


def parse_report(source: Source, content: object) -> dict[str, str]:
    """The files of a saved JSON report, by their path from the working directory."""
    fields = Fields(source, content, None)
    if fields.number("schema", 0) > REPORT_VERSION:
        fields.fail("schema", f"is newer than this release, which reads up to {REPORT_VERSION}")
    files = {entry.text("path"): entry.text("sha256") for entry in fields.tables("files", None)}
    _refuse_impossible(fields, list(files))
    return files or fields.fail("files", "the report lists none")


def _refuse_impossible(fields: Fields, texts: list[str]) -> None:
    if _IMPOSSIBLE.search("".join(texts)):
        fields.fail("files", "holds a character that no file name can have")


def hashes_now(paths: Mapping[str, str]) -> dict[str, str]:
    return {path: hash_file(Path(path)) for path in paths if os.path.lexists(path)}


def differences(saved: Mapping[str, str], current: Mapping[str, str], folder: Path) -> list[tuple[str, str]]:
    """Each file added, removed or changed, with how."""
    found = []
    for name in sorted({*saved, *current}):
        if name not in saved or name not in current:
            found.append((name, "added" if name in current else "removed"))
        elif saved[name] != current[name]:
            found.append(
                (
                    name,
                    "changed, only in its line ends"
                    if _differs_in_line_ends(folder / name, saved[name])
                    else "changed",
                )
            )
    return found


def other_differences(locked: Lock, now: Fingerprint) -> Iterator[tuple[str, str]]:
    """In what decides which bytes a host loads or runs, though no byte of them has changed."""
    for member in now.files if os.name == "posix" else ():  # Windows has no such bit
        if member.name in locked.files and member.executable != (member.name in locked.executable):
            yield member.name, "is now executable" if member.executable else "is no longer executable"
    for name in sorted({*locked.links, *now.links}):
        if (before := locked.links.get(name)) != (after := now.links.get(name)):
            was = f"led to {before}" if before else "was no link into the set"
            yield name, f"{was}, and now {f'leads to {after}' if after else 'is none'}"
    for name in sorted({*locked.settings, *now.settings}):
        if locked.settings.get(name) != now.settings.get(name):
            yield name, "changed in the settings that choose the set"


def _differs_in_line_ends(file: Path, saved: str) -> bool:
    try:
        lines = read_source(file).raw.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    except ForwardtestError:
        return False  # not text
    return any(hashlib.sha256(lines.replace(b"\n", end)).hexdigest() == saved for end in (b"\n", b"\r\n", b"\r"))
