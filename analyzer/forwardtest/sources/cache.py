"""Results of earlier runs, kept in the user's cache folder. A repository is never trusted to hold them."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from forwardtest.sources.data import data_path
from forwardtest.sources.discovery import is_inside
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import read_head
from forwardtest.sources.git import git
from forwardtest.sources.hosts import host_table
from forwardtest.sources.limits import LARGEST_FILE
from forwardtest.sources.writing import write_atomically

LARGEST_CACHE = 128 << 20  # bytes, in all
_FRONTMATTER = re.compile(rb"\A\W{0,9}---.*?[\r\n](?:---|\.\.\.)", re.DOTALL)
_NAME = re.compile(rb"^[^\w\n]*name\b.*(?:\r?\n+[ \t].*)*", re.MULTILINE)


def digest(parts: Iterable[object]) -> str:
    return hashlib.sha256(repr(list(parts)).encode(errors="backslashreplace")).hexdigest()


def existence(location: Path | str) -> tuple[str, str]:
    """For a result that rests only on whether a path is there: what to give as its name and its hash."""
    return f"?{location}", str(os.path.exists(location))  # noqa: PTH110 - Path.exists raises on a name that is too long


class Cache:
    """One file for each command line, holding a result for each procedure, with the files that it rests on."""

    def __init__(self, command: Iterable[object], context: Iterable[object], roots: Iterable[Path]) -> None:
        """No result outlives a change to `context`, to the code, or to what is where under the roots."""
        from platformdirs import user_cache_path

        folder, roots = user_cache_path("forwardtest"), sorted(set(roots))
        # A home folder may itself be a repository of dotfiles, which no pull request reaches.
        is_planted = any(is_inside(folder, root) and not is_inside(Path.home(), root) for root in roots)
        self._file = None if is_planted else folder / f"{digest([Path.cwd(), *command])[:32]}.json"
        self._context = digest([*context, *_code_version(), *(fact for root in roots for fact in _layout(root))])
        self._hash_now = cache(_hash_or_nothing)
        self._earlier, self._kept = self._load(), dict[str, str]()

    def _load(self) -> dict[str, str]:
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            stored = json.loads(self._file.read_bytes()) if self._file else {}
            if stored["check"] == self._check(stored["results"]):  # otherwise it is stale or damaged
                return dict(stored["results"])
        return {}

    def _check(self, results: dict[str, str]) -> str:
        return hashlib.sha256(
            "\n".join([self._context, *results, *results.values()]).encode(errors="replace")
        ).hexdigest()

    def get(self, key: str) -> Any:
        """None on a miss."""
        files, result = json.loads(self._earlier.get(key, "[{}, null]"))
        if result is None or any(self._hash_now(path) != sha256 for path, sha256 in files.items()):
            return None
        self._kept[key] = self._earlier[key]
        return result

    def put(self, key: str, files: dict[str, str], result: object) -> None:
        """Each result is kept as JSON text, so that those that did not change need not be written out again."""
        self._kept[key] = json.dumps([files, result], default=vars, separators=(",", ":"))

    def save(self) -> None:
        """A cache that cannot be written only costs time."""
        with suppress(OSError, ForwardtestError):
            if self._file and self._kept != self._earlier:
                self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                content = {"check": self._check(self._kept), "results": self._kept}
                write_atomically(self._file, json.dumps(content).encode())
                _trim(self._file.parent)


def _trim(folder: Path) -> None:
    size = 0
    for file in sorted(folder.iterdir(), key=lambda file: -file.stat().st_mtime):
        size += file.stat().st_size
        if size > LARGEST_CACHE:
            file.unlink(missing_ok=True)


def _hash_or_nothing(path: str) -> str:
    if path.startswith("?"):
        return existence(path[1:])[1]
    # Anything longer is refused as too large, and an empty hash stands for a file that could not be read.
    raw = read_head(path, LARGEST_FILE + 1)
    return hashlib.sha256(raw).hexdigest() if raw or os.path.isfile(path) else ""  # noqa: PTH113


def _code_version() -> Iterator[object]:
    """By its files, so that an edited checkout, or a retrained model, counts as another version."""
    for top in (Path(__file__).parents[1], *map(data_path, ("rules", "fixtures", "grammars", "reports"))):
        for entry in _walk(str(top)):
            yield entry.path, entry.stat().st_size * entry.is_file(), entry.stat().st_mtime_ns * entry.is_file()


def _layout(root: Path) -> Iterator[object]:
    """Every path, and whatever decides which file a name stands for."""
    if os.path.lexists(root / ".git"):  # a file is not ignored if it is tracked
        yield git("ls-files", "-z", "--cached", "--ignored", "--exclude-per-directory=.gitignore", folder=root)
    for entry in _walk(str(root)):
        yield entry.path, entry.is_dir(), entry.is_symlink() and os.path.realpath(entry.path)
        if entry.name.lower().endswith((".md", ".toml", "plugin.json", ".gitignore")):
            head = read_head(entry.path)
            if b"\0" in head or not entry.name.lower().endswith(".md"):
                yield hashlib.sha256(head).digest()
            elif block := _FRONTMATTER.match(head):
                yield _NAME.findall(block[0])


def _walk(top: str) -> Iterator[os.DirEntry[str]]:
    pending, skipped = [top], set(host_table("skipped"))
    while pending:
        with suppress(OSError):
            for entry in sorted(os.scandir(pending.pop()), key=lambda entry: entry.name):
                is_skipped = entry.name in skipped and not os.path.lexists(f"{entry.path}/SKILL.md")
                if not is_skipped or entry.name == ".git":
                    yield entry
                pending += [entry.path] * (entry.is_dir(follow_symlinks=False) and not is_skipped)
