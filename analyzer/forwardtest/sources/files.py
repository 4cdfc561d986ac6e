"""Read a file whole, so that the bytes hashed are the bytes analysed."""

import codecs
import hashlib
import os
import stat
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import chardet

from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.lazy import lazy
from forwardtest.sources.limits import LARGEST_FILE

_WINDOWS = "cp1252"
_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    _WINDOWS,
)  # as docs/limits.md promises
# Text may hold colour codes, which the library would take for a sign of binary data.
_WITHOUT_CONTROLS = bytes.maketrans(bytes(range(1, 32)), b" " * 31)


@dataclass(eq=False)
class Source:
    """A file's bytes and its text."""

    location: Path
    path: str  # as reports show it
    raw: bytes
    text: str
    notice: str | None = None

    @lazy
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @lazy
    def sha256(self) -> str:
        return hashlib.sha256(self.raw).hexdigest()


def relative_name(location: Path | str, folder: Path) -> str:
    return Path(os.path.relpath(location, folder)).as_posix()


def shown_path(location: Path) -> str:
    path, here = str(location), os.path.join(os.getcwd(), "")  # noqa: PTH109, PTH118 - pathlib is slow
    try:
        shown = (
            path[len(here) :] if path.startswith(here) and ".." not in path and path != here else os.path.relpath(path)
        )
    except ValueError:  # on another drive
        shown = path
    shown = shown.replace(os.sep, "/")
    return os.fsencode(shown).decode("utf-8", "backslashreplace")


def encoding_of(raw: bytes) -> str:
    """Raises ValueError for binary data."""
    name = chardet.detect(raw.translate(_WITHOUT_CONTROLS), include_encodings=_ENCODINGS, max_bytes=len(raw) + 1)[
        "encoding"
    ]
    if name is None:
        raise ValueError("is binary, not text")
    return codecs.lookup(name).name


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(raw: bytes) -> tuple[str, str | None]:
    """The text with LF line ends, and a notice if the encoding had to be guessed."""
    encoding = encoding_of(raw)
    notice = "is not UTF-8, and was read as Windows-1252" if encoding == _WINDOWS and not raw.isascii() else None
    try:
        text = raw.removeprefix(codecs.BOM_UTF8).decode(
            encoding, "replace" if encoding in (_WINDOWS, "utf-8") else "strict"
        )
    except UnicodeDecodeError:
        raise ValueError(f"is binary, or is damaged {encoding.upper()} text") from None
    if "\0" in text:
        raise ValueError("is binary, not text")
    return with_lf(text), notice


def hash_file(location: Path) -> str:
    """For files that are not analysed, and so may be large or binary."""
    try:
        if not stat.S_ISREG(location.stat().st_mode):
            raise ForwardtestError(f"{shown_path(location)}: is not a regular file")
        with location.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise ForwardtestError(f"{shown_path(location)}: cannot be read: {error.strerror}") from None


def read_head(path: str, size: int = 1 << 16) -> bytes:
    """By default, enough to hold any frontmatter. Nothing if it is not a file that can be read."""
    with suppress(OSError):
        if os.path.isfile(path):  # noqa: PTH113 - pathlib is slow
            with open(path, "rb") as file:  # noqa: PTH123
                return file.read(min(size, os.fstat(file.fileno()).st_size))
    return b""


def read_source(location: Path, largest: int = LARGEST_FILE) -> Source:
    path = shown_path(location)
    try:
        if not stat.S_ISREG(location.stat().st_mode):
            raise ValueError("is not a regular file")
        with location.open("rb") as file:
            raw = file.read(min(largest, location.stat().st_size) + 1)
    except OSError as error:
        raise ForwardtestError(f"{path}: cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise ForwardtestError(f"{path}: {error}") from None
    return source_of(location, raw, largest)


def source_of(location: Path, raw: bytes, largest: int = LARGEST_FILE) -> Source:
    """For bytes that need not be on disk."""
    path = shown_path(location)
    if len(raw) > largest:
        raise ForwardtestError(f"{path}: is larger than the limit of {largest >> 20} MiB")
    try:
        return Source(location, path, raw, *decode(raw))
    except ValueError as error:
        raise ForwardtestError(f"{path}: {error}") from None
