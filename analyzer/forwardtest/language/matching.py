"""Match every phrase against many passages at once.

The passages' words are laid end to end, with one empty position after each passage. A set of positions is an integer
with a bit for each, so one AND and one shift advance a phrase by a word everywhere in the text.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from forwardtest.language.phrases import END, Phrase, Term

Spans = dict[int, int]  # for each length in words, a set of positions
_Step = tuple[int, int, frozenset[str], bool, bool]  # an Element, with its term's number


class _Program(NamedTuple):
    needs: frozenset[int]
    name: str
    opening: int
    steps: tuple[_Step, ...]


class PhraseMatcher:
    def __init__(self, phrases: Sequence[Phrase]) -> None:
        """Phrases go in rounds, each after the classes that it uses. Plain words need none: they are looked up."""
        uses: dict[str, list[Phrase]] = defaultdict(list)
        for phrase in phrases:
            uses[phrase.name].append(phrase)

        @cache
        def last_round(keys: frozenset[str]) -> int:
            return max((class_round(key) for key in keys if key in uses), default=-1)

        @cache
        def class_round(name: str) -> int:
            return max(map(round_of, uses[name]))

        def round_of(phrase: Phrase) -> int:
            used = max([last_round(element.term.keys) for element in phrase.elements])
            return -1 if used < 0 and phrase.is_word else used + 1

        numbers: dict[Term, int] = defaultdict(lambda: len(numbers))
        rounds: dict[int, list[_Program]] = defaultdict(list)
        for phrase in phrases:
            if (position := round_of(phrase)) >= 0:
                needs = [numbers[term] for term in phrase.required]
                steps = tuple([(numbers[element.term], *element[1:]) for element in phrase.elements])
                rounds[position].append(_Program(frozenset(needs), phrase.name, needs[0], steps))
        self._rounds = [rounds[position] for position in sorted(rounds)]
        self._terms_of: dict[str, list[tuple[int, frozenset[str]]]] = defaultdict(list)
        for term, number in numbers.items():
            for key in term.keys:
                self._terms_of[key].append((number, term.also))

    def matches(self, words: Mapping[str, int], passage_ends: int) -> Iterator[tuple[str, int, int]]:
        """The class, start and end of each match, given the positions of each word and each class of word."""
        text = _Text(self._terms_of, words, passage_ends)
        for programs in self._rounds:
            found: dict[tuple[str, int], int] = defaultdict(int)
            present = set(text.terms)
            for needs, name, opening, steps in programs:
                if needs <= present:
                    for length, ends in text.run(opening, steps).items():
                        found[name, length] |= ends >> length
            for (name, length), starts in found.items():
                if new := starts & ~words.get(name, 0) if length == 1 else starts:
                    text.add(name, length, new)
                while new:
                    start = new.bit_length() - 1
                    new ^= 1 << start
                    yield name, start, start + length


class _Text:
    def __init__(
        self, terms_of: Mapping[str, list[tuple[int, frozenset[str]]]], words: Mapping[str, int], passage_ends: int
    ) -> None:
        self._terms_of, self._words, self._passage_ends = terms_of, words, passage_ends
        self._skippable: dict[frozenset[str], int] = {}
        self.terms: dict[int, Spans] = {}  # where each starts
        for key in words.keys() & terms_of.keys():
            self.add(key, 1, words[key])
        for number, _ in terms_of.get(END, ()):
            self.terms.setdefault(number, {})[0] = passage_ends

    def add(self, key: str, length: int, starts: int) -> None:
        terms = self.terms
        for number, also in self._terms_of.get(key, ()):
            fitting = starts
            for name in also:
                fitting &= self._words.get(name, 0)
            if number in terms:
                spans = terms[number]
                spans[length] = spans.get(length, 0) | fitting
            elif fitting:
                terms[number] = {length: fitting}

    def _may_skip(self, stops: frozenset[str]) -> int:
        barred = self._passage_ends
        for stop in stops:
            barred |= self._words.get(stop, 0)
        self._skippable[stops] = (1 << self._passage_ends.bit_length()) - 1 ^ barred
        return self._skippable[stops]

    def run(self, opening: int, steps: tuple[_Step, ...]) -> Spans:
        """Where a phrase ends, for each of its lengths."""
        terms, starts = self.terms, 0
        for positions in terms[opening].values():
            starts |= positions
        reached = {0: starts}
        for number, gap, stops, optional, forbidden in steps:
            spans = terms.get(number)
            if spans is None:  # it is optional or forbidden, or the phrase would not have been tried
                continue
            skippable = (self._skippable.get(stops) or self._may_skip(stops)) if gap else 0
            following = dict(reached) if optional or forbidden else {}
            for length, positions in reached.items():
                for size, fitting in spans.items():
                    ahead, skipped = positions, 0
                    while ahead:
                        if hits := ahead & fitting:
                            if forbidden:
                                following[length] &= ~(hits >> skipped)
                            else:
                                total = length + skipped + size
                                following[total] = following.get(total, 0) | hits << size
                        if skipped == gap:
                            break
                        ahead, skipped = (ahead & skippable) << 1, skipped + 1
            if not following:
                return following
            reached = following
        return reached
