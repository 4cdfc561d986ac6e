"""What a file looks like before and after an operation. Each raises ForwardtestError if it cannot tell."""

from collections.abc import Callable
from pathlib import Path

from forwardtest.sources.files import hash_file, read_source, with_lf

Condition = Callable[[Path], bool]


def exists(wanted: bool) -> Condition:
    return lambda file: file.exists() == wanted


def has_hash(sha256: str) -> Condition:
    return lambda file: file.exists() and hash_file(file) == sha256.lower()


def _on_text(test: Callable[[str], bool]) -> Condition:
    return lambda file: file.exists() and test(read_source(file).text)


def contains(part: str) -> Condition:
    return _on_text(lambda text: with_lf(part) in text)


def equals(content: str) -> Condition:
    return _on_text(lambda text: text == with_lf(content).removeprefix("\ufeff"))


def replaced(old: str, new: str) -> Condition:
    """The new text alone proves nothing: it may be part of the old, or stand elsewhere too."""
    old, new = with_lf(old), with_lf(new)
    return _on_text(lambda text: new in text and old not in (text.replace(new, "\0") if old in new else text))


def all_of(conditions: list[Condition]) -> Condition:
    return lambda file: all(condition(file) for condition in conditions)
