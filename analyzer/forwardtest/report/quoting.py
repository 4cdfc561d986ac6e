"""Quote passages with their secrets masked, and check each quotation against the hashed bytes."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import TypedDict

from forwardtest.documents.model import Kind, Passage
from forwardtest.report.results import Quote
from forwardtest.sources.files import Source, decode
from forwardtest.sources.secrets import mask_secrets

_LONGEST_QUOTATION = 600  # characters


class Place(TypedDict):
    """The fields of a quotation."""

    path: str
    line: int
    end_line: int
    text: str


@lru_cache(maxsize=256)
def _masked(text: str) -> str:
    return mask_secrets(" ".join(text.split()))


def _shortened(text: str) -> str:
    return text[:_LONGEST_QUOTATION] + "…" * (len(text) > _LONGEST_QUOTATION)


def tidy(text: str) -> str:
    """Any text of the user's, as a report quotes it."""
    return _shortened(_masked(text))


def place_of(passage: Passage, span: tuple[int, int] | None = None) -> Place:
    """A passage, or the part of it between two offsets in its text."""
    text, line, end_line = _masked(passage.quotation), passage.line, passage.end_line
    if span and passage.kind is Kind.SENTENCE:
        part = passage.text[span[0] : span[1]]
        # A part that drops markup or half of a secret is no longer a quotation.
        if _masked(part) in text and part.count("`") % 2 == 0 and part.count("**") % 2 == 0:
            line += passage.text.count("\n", 0, span[0])
            text, end_line = _masked(part), line + part.count("\n")
    return Place(path=passage.source.path, line=line, end_line=end_line, text=_shortened(text))


def identity_of(quote: Quote) -> tuple[str, int, int, str]:
    return quote.path, quote.line, quote.end_line, quote.text


def misquoted(quotes: Iterable[Quote], sources: Iterable[Source]) -> Iterator[tuple[str, int, int, str]]:
    """Decode the hashed bytes afresh, and look for each quotation on the lines that it cites."""
    raw = {source.path: source.raw for source in sources}
    lines = cache(lambda path: decode(raw[path])[0].split("\n"))
    cited = cache(lambda path, first, last: " ".join(" ".join(lines(path)[first - 1 : last]).split()))
    for path, first, last, text in set(map(identity_of, quotes)):
        words, there = text.removesuffix("…"), cited(path, first, last)
        if words not in there and words not in _masked(there):
            yield path, first, last, text
