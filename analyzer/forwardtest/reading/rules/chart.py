"""Every class that each stretch of a passage's words belongs to."""

from collections.abc import Callable
from typing import NamedTuple

from forwardtest.reading.rules.words import Word
from forwardtest.sources.lazy import lazy

_BEYOND: list[frozenset[str]] = [frozenset()] * 4  # so that a look just past either end finds nothing
_LONGEST_BEFORE = 6  # words in a phrase that comes directly before a position


class Match(NamedTuple):
    """A stretch of words that belongs to a class."""

    name: str
    start: int  # in words
    end: int


class Chart:
    """The words of one passage, and the classes of each word and phrase."""

    def __init__(
        self, words: list[Word], keys: list[frozenset[str]], find_spans: Callable[[], list[tuple[int, int]]]
    ) -> None:
        self.words, self._find_spans = words, find_spans
        self.keys = keys  # of single words
        self.phrases: list[tuple[str, int, int]] = []  # the class, start and end of each
        self.present: set[str] = set().union(*keys)
        self._found: dict[frozenset[str], list[Match]] = {}

    @lazy
    def spans(self) -> list[tuple[int, int]]:
        """Of each word, in the passage's text."""
        return self._find_spans()

    @lazy
    def at(self) -> list[frozenset[str]]:
        """The words and phrases that start at each position."""
        starting = self.keys + _BEYOND
        for name, start, _ in self.phrases:
            starting[start] = starting[start] | {name}
        return starting

    def has(self, position: int, name: str) -> bool:
        return name in self.at[position]

    def any_in(self, start: int, end: int, name: str) -> bool:
        if name in self.present:
            for classes in self.at[start:end]:
                if name in classes:
                    return True
        return False

    def positions(self, start: int, end: int, name: str) -> list[int]:
        return (
            [n for n, classes in enumerate(self.at[start:end], start) if name in classes]
            if name in self.present
            else []
        )

    def end_of(self, position: int, name: str) -> int:
        return max([position + 1, *[end for one, start, end in self.phrases if start == position and one == name]])

    def ends_before(self, position: int, name: str) -> bool:
        """Whether a word or phrase of this class comes directly before a position."""
        if name not in self.present or not 0 < position <= len(self.words):
            return False
        return name in self.keys[position - 1] or any(
            end - start <= _LONGEST_BEFORE for one, start, end in self.phrases if end == position and one == name
        )

    def find(self, names: frozenset[str], start: int, end: int) -> list[Match]:
        """The shortest match of each class at each position, in reading order."""
        found = self._found.get(names)
        if found is None:
            found = self._found[names] = self._shortest(wanted) if (wanted := self.present & names) else []
        return found and [match for match in found if start <= match.start < end]

    def _shortest(self, wanted: set[str]) -> list[Match]:
        ends = {
            (n, name): n + 1
            for n, keys in enumerate(self.keys)
            if not wanted.isdisjoint(keys)
            for name in wanted & keys
        }
        for name, start, end in self.phrases:
            if name in wanted and end < ends.get((start, name), end + 1):
                ends[start, name] = end
        return [Match(name, start, end) for (start, name), end in sorted(ends.items())]
