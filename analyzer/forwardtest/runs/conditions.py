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


def has_lines(wanted: list[str], unwanted: list[str]) -> Condition:
    """One side of a hunk stands in the file, and the other does not. Space at the ends of lines does not count."""

    def joined(lines: list[str]) -> str:
        return "".join(f"\n{line.strip()}" for line in lines) + "\n"

    def holds(text: str) -> bool:
        whole, part, other = joined(text.split("\n")), joined(wanted), joined(unwanted)
        return part in whole and (other in part or other not in whole)

    return _on_text(holds)


def all_of(conditions: list[Condition]) -> Condition:
    return lambda file: all(condition(file) for condition in conditions)
