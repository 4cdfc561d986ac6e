"""The lexicon's notation. docs/architecture.md describes it."""

from functools import cache
from typing import NamedTuple

END = "$"


class Term(NamedTuple):
    """What one word of a phrase may be."""

    keys: frozenset[str]  # any of these words or classes
    also: frozenset[str]  # further classes that its first word must have


class Element(NamedTuple):
    """A term, and the gap that may come before it."""

    term: Term
    gap: int  # words that may come before it
    gap_stops: frozenset[str]  # words that the gap may not hold
    optional: bool
    forbidden: bool


class Phrase(NamedTuple):
    """One entry of the lexicon."""

    name: str
    elements: tuple[Element, ...]

    @property
    def is_word(self) -> bool:
        return len(self.elements) == 1 and not self.elements[0].term.also

    @property
    def required(self) -> list[Term]:
        return [element.term for element in self.elements if not (element.optional or element.forbidden)]


def compile_phrase(name: str, entry: str) -> Phrase:
    elements, gap = [], ""
    for part in entry.split():
        if part[0] == "~":
            gap = part
        else:
            elements.append(_element(gap, part))
            gap = ""
    return Phrase(name, tuple(elements))


@cache
def _element(gap: str, part: str) -> Element:
    size, _, barred = gap.lstrip("~").partition("^")
    stops = filter(None, [*barred.split("|"), "@break" if gap and gap[1] != "~" else ""])
    optional, forbidden = len(part) > 1 and part.endswith("?"), len(part) > 1 and part.startswith("!")
    keys, *also = part[forbidden : len(part) - optional].split("&")
    return Element(
        Term(frozenset(keys.split("|")), frozenset(also)), int(size or 0), frozenset(stops), optional, forbidden
    )
