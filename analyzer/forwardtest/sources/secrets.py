"""Keep credentials out of every report."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from forwardtest.sources.data import load_data
from forwardtest.sources.files import Source

MASK = "[secret]"
_LEAST_VARIETY = 10  # different characters in a real key


@cache
def _kinds() -> list[tuple[str, str]]:
    return [(clue, kind) for kind, clues in load_data("rules/secrets.yaml")["clues"].items() for clue in clues]


def _patterns(text: str) -> dict[str, re.Pattern[str]]:
    """Those that could match."""
    lower, table = text.lower(), load_data("rules/secrets.yaml")["kinds"]
    return {kind: re.compile(table[kind]) for clue, kind in _kinds() if clue in lower}


def mask_secrets(text: str) -> str:
    for pattern in _patterns(text).values():
        text = pattern.sub(lambda found: _kept(found) + MASK + "\n" * found[0].count("\n"), text)
    return text


@lru_cache(maxsize=4)
def mask_lines(source: Source) -> list[str]:
    """Masked as a whole, because a private key spans lines."""
    return mask_secrets(source.text).split("\n")


def find_secrets(text: str) -> Iterator[tuple[str, int, bool]]:
    """The kind and offset of each secret that is not a placeholder, and whether its form leaves no doubt."""
    table = load_data("rules/secrets.yaml")
    for kind, pattern in _patterns(text).items():
        for found in pattern.finditer(text):
            value = found[0].removeprefix(_kept(found))
            is_random = len(set(value)) >= _LEAST_VARIETY and any(character.isdigit() for character in value)
            if is_random and not re.search(table["placeholder"], value[:80]):
                yield kind, found.start(), kind in table["certain"]


def _kept(found: re.Match[str]) -> str:
    return found.groupdict().get("kept") or ""
