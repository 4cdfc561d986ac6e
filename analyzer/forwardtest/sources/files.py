"""Read a file whole, so that the bytes hashed are the bytes analysed."""

import codecs
import hashlib
import os
import stat
from dataclasses import dataclass
from pathlib import Path

from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.lazy import lazy
from forwardtest.sources.limits import LARGEST_FILE

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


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
    try:
        shown = Path(os.path.relpath(location)).as_posix()
    except ValueError:  # on another drive
        shown = location.as_posix()
    return os.fsencode(shown).decode("utf-8", "backslashreplace")


def sniff_encoding(raw: bytes) -> str:
    marked = next((name for mark, name in _MARKS if raw.startswith(mark)), None)
    if marked or raw[:40].count(0) > 15:  # UTF-16 with no mark has a zero in every other byte
        return marked or ("utf-16-le" if raw[0] else "utf-16-be")
    try:
        raw.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode(raw: bytes) -> tuple[str, str | None]:
    """The text with LF line ends, and a notice if the encoding had to be guessed."""
    encoding = sniff_encoding(raw)
    notice = "is not UTF-8, and was read as Windows-1252" if encoding == "cp1252" else None
    try:
        text = raw.removeprefix(codecs.BOM_UTF8).decode(encoding, "replace" if notice else "strict")
    except UnicodeDecodeError:
        raise ValueError(f"is binary, or is damaged {encoding.upper()} text") from None
    text = text.removeprefix("\ufeff")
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


def read_source(location: Path, largest: int = LARGEST_FILE) -> Source:
    path = shown_path(location)
    try:
        if not stat.S_ISREG(location.stat().st_mode):
            raise ValueError("is not a regular file")
        with location.open("rb") as file:
            raw = file.read(min(largest, location.stat().st_size) + 1)
        if len(raw) > largest:
            raise ValueError(f"is larger than the limit of {largest >> 20} MiB")
        return Source(location, path, raw, *decode(raw))
    except OSError as error:
        raise ForwardtestError(f"{path}: cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise ForwardtestError(f"{path}: {error}") from None
