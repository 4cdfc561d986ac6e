"""Keep credentials out of every report."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from forwardtest.sources.data import load_data
from forwardtest.sources.files import Source

MASK = "[secret]"


_LEAST_VARIETY = 10  # different characters in a real key


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    return {kind: re.compile(pattern) for kind, pattern in load_data("rules/secrets.yaml")["kinds"].items()}


def mask_secrets(text: str) -> str:
    for pattern in _patterns().values():
        text = pattern.sub(lambda found: _kept(found) + MASK + "\n" * found[0].count("\n"), text)
    return text


@lru_cache(maxsize=8)
def mask_lines(source: Source) -> list[str]:
    """Masked as a whole, because a private key spans lines."""
    return mask_secrets(source.text).split("\n")


def find_secrets(text: str) -> Iterator[tuple[str, int, bool]]:
    """The kind and offset of each secret that is not a placeholder, and whether its form leaves no doubt."""
    table = load_data("rules/secrets.yaml")
    for kind, pattern in _patterns().items():
        for found in pattern.finditer(text):
            value = found[0].removeprefix(_kept(found))
            is_random = len(set(value)) >= _LEAST_VARIETY and any(character.isdigit() for character in value)
            if is_random and not re.search(table["placeholder"], value[:80]):
                yield kind, found.start(), kind in table["certain"]


def _kept(found: re.Match[str]) -> str:
    return found.groupdict().get("kept") or ""
