"""Keep credentials out of every report."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from forwardtest.sources.data import load_data
from forwardtest.sources.files import Source

MASK = "[secret]"
_OF_SEVERAL_LINES = "PRIVATE KEY"  # any other secret is within one line
_LEAST_VARIETY = 10  # different characters in a real key
_KEY_LIKE = re.compile(r"\d(?:\S{5}|(?<=\S{6}))")  # a digit in a long word


@cache
def _kinds() -> list[tuple[str, str]]:
    return [(clue, kind) for kind, clues in load_data("rules/secrets.yaml")["clues"].items() for clue in clues]


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    return re.compile(load_data("rules/secrets.yaml")["kinds"][kind])


def _kinds_hinted(text: str) -> Iterable[str]:
    lower = text.lower()
    return {kind: None for clue, kind in _kinds() if clue in lower}


def mask_secrets(text: str) -> str:
    for kind in _kinds_hinted(text):
        text = _pattern(kind).sub(lambda found: _kept(found) + MASK + "\n" * found[0].count("\n"), text)
    return text


def mask_lines(source: Source, first: int, last: int) -> list[str]:
    if _OF_SEVERAL_LINES in source.text:
        return _masked_whole(source)[first - 1 : last]
    return list(map(mask_secrets, source.lines[first - 1 : last]))


@lru_cache(maxsize=4)
def _masked_whole(source: Source) -> list[str]:
    return mask_secrets(source.text).split("\n")


def find_secrets(source: Source) -> Iterator[tuple[str, int, bool]]:
    """The kind and line of each secret that is not a placeholder, and whether its form leaves no doubt."""
    table, text = load_data("rules/secrets.yaml"), source.text
    if _OF_SEVERAL_LINES in text:
        parts = [(1, text)]
    else:
        parts = [(number, line) for number, line in enumerate(source.lines, 1) if _KEY_LIKE.search(line)]
    for first, part in parts:
        for kind in _kinds_hinted(part):
            for found in _pattern(kind).finditer(part):
                value = found[0].removeprefix(_kept(found))
                is_random = len(set(value)) >= _LEAST_VARIETY and any(character.isdigit() for character in value)
                if is_random and not re.search(table["placeholder"], value[:80]):
                    yield kind, first + part.count("\n", 0, found.start()), kind in table["certain"]


def _kept(found: re.Match[str]) -> str:
    return found.groupdict().get("kept") or ""
