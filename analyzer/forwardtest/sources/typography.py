"""Spaces and quotation marks that editors and web pages put in place of plain ones."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

_Parsed = TypeVar("_Parsed")
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_QUOTES = str.maketrans("“”‘’", "\"\"''")


def with_plain_spaces(text: str) -> str:
    return text if text.isascii() else _SPACES.sub(" ", text)


def forgivingly(parse: Callable[[str], _Parsed], text: str) -> _Parsed:
    """Text that parses as it stands is left alone. Otherwise its spaces, then its quotation marks, are made plain."""
    try:
        return parse(text)
    except ValueError:
        spaced = with_plain_spaces(text)
        for mended in (one for one in (spaced, spaced.translate(_QUOTES)) if one != text):
            with suppress(ValueError):
                return parse(mended)
        raise
