"""Find the passages that hold some words, with one search of the whole file and not one of each passage."""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate


class Texts:
    """The texts of a file's passages, in lower case and each on one line."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.lower = [text.lower().replace("\n", " ").replace("\t", " ") for text in texts]
        self._joined = "\n".join(self.lower)
        self._ends = list(accumulate([len(text) + 1 for text in self.lower]))
        self._found: dict[str, list[int]] = {}

    def holding(self, clues: Iterable[str]) -> set[int]:
        """The index of each passage that has any of these in its text."""
        return {index for clue in clues for index in self._holding(clue)}

    def _holding(self, clue: str) -> list[int]:
        if clue not in self._found:
            found = self._found[clue] = []
            start = 0
            while (start := self._joined.find(clue, start)) >= 0:
                found.append(bisect_right(self._ends, start))
                start = self._ends[found[-1]]
        return self._found[clue]
