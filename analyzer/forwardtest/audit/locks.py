"""forwardtest.lock, and how today's files differ from it or from a saved report."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from forwardtest.audit.identity import Fingerprint, Member, digest_of, sorted_by_name
from forwardtest.report.completeness import Unresolved
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.fields import Fields
from forwardtest.sources.files import Source, hash_file, read_source

_IMPOSSIBLE = re.compile("[\0\ud800-\udc7f\udd00-\udfff]")  # the surrogates between stand for the bytes of a name
# A version 1 lock has the same fields, and a narrower set: see `Boundary.is_version_1`.
LOCK_VERSION, REPORT_VERSION = 2, 1


@dataclass(frozen=True)
class Lock:
    """What a forwardtest.lock records."""

    version: int
    paths: tuple[str, ...]  # what was locked, relative to the root
    files: Mapping[str, str]


@dataclass(frozen=True)
class Verification:
    """How today's files compare with a lock or a saved report."""

    listed: int  # files
    differences: list[tuple[str, str]]
    errors: list[str] = field(default_factory=list)
    unresolved: list[Unresolved] = field(default_factory=list)
    uncovered: list[str] = field(default_factory=list)  # in today's set, but not in the narrower one of an old lock
    locked_paths: tuple[str, ...] = ()


def lock_text(paths: list[str], fingerprint: Fingerprint) -> str:
    files = {member.name: member.sha256 for member in sorted_by_name(fingerprint.files)}
    return (
        json.dumps(
            {"version": LOCK_VERSION, "paths": sorted(paths), "digest": fingerprint.digest, "files": files}, indent=1
        )
        + "\n"
    )


def parse_lock(source: Source, content: object) -> Lock:
    fields = Fields(source, content, ("version", "paths", "digest", "files"), LOCK_VERSION)
    table = fields.table("files", None)
    files = {name: table.text(name) for name in table.keys}
    _refuse_impossible(fields, [*files, *files.values(), *fields.texts("paths")])
    if digest_of([Member(name, name, sha256, "") for name, sha256 in files.items()]) != fields.text("digest"):
        fields.fail("digest", "does not match the files listed, so the lock is corrupt")
    return Lock(fields.number("version", 1), fields.texts("paths", required=True), files)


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
    return {path: hash_file(Path(path)) for path in paths if Path(path).exists()}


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


def _differs_in_line_ends(file: Path, saved: str) -> bool:
    try:
        lines = read_source(file).raw.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    except ForwardtestError:
        return False  # not text
    return any(hashlib.sha256(lines.replace(b"\n", end)).hexdigest() == saved for end in (b"\n", b"\r\n", b"\r"))
