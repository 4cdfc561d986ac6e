"""Quote passages with their secrets masked, and check each quotation against the hashed bytes."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from forwardtest.documents.model import Kind, Passage
from forwardtest.simulation.results import Quote, Validation
from forwardtest.sources.files import Source, decode
from forwardtest.sources.secrets import mask_secrets

_LONGEST_QUOTATION = 600  # characters


class Place(TypedDict):
    path: str
    line: int
    end_line: int
    text: str


def _masked(text: str) -> str:
    return mask_secrets(" ".join(text.split()))


def _shortened(text: str) -> str:
    return text[:_LONGEST_QUOTATION] + "…" * (len(text) > _LONGEST_QUOTATION)


def tidy(text: str) -> str:
    """Any text of the user's, as a report shows it."""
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


def validate(quotes: Iterable[Quote], sources: Mapping[str, Source]) -> Validation:
    """Decode the hashed bytes afresh, and look for each quotation on the lines that it cites."""
    lines = {path: decode(source.raw)[0].split("\n") for path, source in sources.items()}
    distinct = {(quote.path, quote.line, quote.end_line, quote.text) for quote in quotes}
    mismatches = 0
    for path, first, last, text in distinct:
        cited = " ".join(lines[path][first - 1 : last])
        words = text.removesuffix("…")
        mismatches += words not in _masked(cited) and words not in " ".join(cited.split())
    return Validation(len(distinct), mismatches)
