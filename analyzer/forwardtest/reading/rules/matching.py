"""Match every phrase against many passages at once.

The passages' words are laid end to end, with one empty position after each passage. A set of positions is an integer
with a bit for each, so one AND and one shift advance a phrase by a word everywhere in the text.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, compress, count, repeat
from typing import NamedTuple

from forwardtest.reading.rules.phrases import END, Phrase, Term

Spans = dict[int, int]  # for each length in words, a set of positions
_Step = tuple[int, int, frozenset[str], bool, bool]  # an Element, with its term's number


class _Program(NamedTuple):
    """One phrase, compiled."""

    needs: frozenset[int]
    name: str
    opening: int
    steps: tuple[_Step, ...]


class _Terms(NamedTuple):
    """The numbers of the terms that each word or class fits."""

    size: int
    plain: dict[str, list[int]]
    qualified: dict[str, list[tuple[int, frozenset[str]]]]  # with the further classes that each needs


class PhraseMatcher:
    """Finds every phrase of a lexicon in a batch of passages."""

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
        self._needs = [[program.needs for program in programs] for programs in self._rounds]
        self._terms = _Terms(len(numbers), defaultdict(list), defaultdict(list))
        for term, number in numbers.items():
            for key in term.keys:
                if term.also:
                    self._terms.qualified[key].append((number, term.also))
                else:
                    self._terms.plain[key].append(number)

    def matches(self, alike: Mapping[frozenset[str], int], passage_ends: int) -> Iterator[tuple[str, int, int]]:
        """The class, start and end of each match, given the positions of the words with each set of classes."""
        words: dict[str, int] = defaultdict(int)
        for keys, positions in alike.items():
            for key in keys:
                words[key] |= positions
        text = _Text(self._terms, words, passage_ends)
        for programs, needs in zip(self._rounds, self._needs, strict=True):
            found: dict[tuple[str, int], int] = defaultdict(int)
            for _, name, opening, steps in compress(programs, map(text.present.issuperset, needs)):
                if starts := text.may_start(opening, steps):
                    for length, ends in text.run(starts, steps).items():
                        found[name, length] |= ends >> length
            for (name, length), starts in found.items():
                if new := starts & ~words.get(name, 0) if length == 1 else starts:
                    text.add(name, length, new)
                while new:
                    start = new.bit_length() - 1
                    new ^= 1 << start
                    yield name, start, start + length


class _Text:
    """Where each term matches in one batch."""

    def __init__(self, terms: _Terms, words: Mapping[str, int], passage_ends: int) -> None:
        self._terms, self._words, self._passage_ends = terms, words, passage_ends
        self._skippable: dict[frozenset[str], int] = {}
        # For each term, where it matches one word, and where it matches any other number of them.
        single = self._single = [0] * terms.size
        self._other: dict[int, Spans] = defaultdict(dict)
        plain = terms.plain
        for key, starts in words.items():
            for number in plain.get(key, ()):
                single[number] |= starts
        for key in words.keys() & terms.qualified.keys():
            for number, fitting in self._qualified(key, words[key]):
                single[number] |= fitting
        self.present = set(compress(count(), single))
        self.add(END, 0, passage_ends)

    def _qualified(self, key: str, starts: int) -> Iterator[tuple[int, int]]:
        for number, also in self._terms.qualified.get(key, ()):
            fitting = starts
            for name in also:
                fitting &= self._words.get(name, 0)
            if fitting:
                yield number, fitting

    def add(self, key: str, length: int, starts: int) -> None:
        for number, fitting in chain(zip(self._terms.plain.get(key, ()), repeat(starts)), self._qualified(key, starts)):
            self.present.add(number)
            if length == 1:
                self._single[number] |= fitting
            else:
                spans = self._other[number]
                spans[length] = spans.get(length, 0) | fitting

    def _may_skip(self, stops: frozenset[str]) -> int:
        barred = self._passage_ends
        for stop in stops:
            barred |= self._words.get(stop, 0)
        self._skippable[stops] = (1 << self._passage_ends.bit_length()) - 1 ^ barred
        return self._skippable[stops]

    def may_start(self, opening: int, steps: tuple[_Step, ...]) -> int:
        """Where a phrase's opening term is, or 0 if a quick pass, which tracks no lengths, rules the phrase out."""
        single, other = self._single, self._other
        starts = single[opening]
        for positions in other[opening].values() if opening in other else ():
            starts |= positions
        reached = starts
        for number, gap, stops, optional, forbidden in steps:
            if forbidden:
                continue
            ahead = reached
            if gap:
                # A carry runs each position up to the next word that may not be skipped.
                skippable = self._skippable.get(stops) or self._may_skip(stops)
                ahead |= (reached & skippable) + skippable ^ skippable
            following = (ahead & single[number]) << 1
            if number in other:
                for size, fitting in other[number].items():
                    following |= (ahead & fitting) << size
            reached = following | reached if optional else following
            if not reached:
                return 0
        return starts

    def run(self, starts: int, steps: tuple[_Step, ...]) -> Spans:
        """Where a phrase ends, for each of its lengths."""
        reached = {0: starts}
        for number, gap, stops, optional, forbidden in steps:
            spans = [(1, self._single[number])]
            spans += self._other[number].items() if number in self._other else ()
            skippable = (self._skippable.get(stops) or self._may_skip(stops)) if gap else 0
            following = dict(reached) if optional or forbidden else {}
            for length, positions in reached.items():
                for size, fitting in spans:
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
