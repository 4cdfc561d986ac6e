"""Texts to charts."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial

from forwardtest.reading.rules.chart import Chart
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.matching import PhraseMatcher
from forwardtest.reading.rules.words import Context, Piece, Word, edge_order, pieces_of, read_piece, word_spans

_REMEMBERED = 60_000  # pieces
_BATCH = 6000  # words matched together: past this, the cost of long integers outweighs the saving


class _State(dict[Piece, tuple[list[Word], list[frozenset[str]], "_State"]]):
    """For each piece met in one context: its words, their classes, and the state after it."""

    def __init__(self, tagger: "Tagger", context: Context, is_first: bool) -> None:
        self._tagger, self._context, self._is_first = tagger, context, is_first

    def __missing__(self, piece: Piece) -> tuple[list[Word], list[frozenset[str]], "_State"]:
        words, context = read_piece(piece, self._context)
        keys, is_first = self._tagger.classes_of(words, self._is_first)
        is_same = context is self._context and is_first == self._is_first
        step = self[piece] = words, keys, self if is_same else self._tagger.state(context, is_first)
        return step


class Tagger:
    """Makes charts. It remembers the pieces of text that it has seen."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._matcher = lexicon, PhraseMatcher(lexicon.phrases)
        self._states: dict[tuple[Context, bool], _State] = {}

    def state(self, context: Context, is_first: bool) -> _State:
        if (context, is_first) not in self._states:
            self._states[context, is_first] = _State(self, context, is_first)
        return self._states[context, is_first]

    def classes_of(self, words: list[Word], is_first: bool) -> tuple[list[frozenset[str]], bool]:
        """And whether the word after them opens a clause."""
        keys = []
        for word in words:
            keys.append(self._lexicon.classes_of(word, is_first))
            is_first = "@break" in keys[-1] or "@opener" in keys[-1]
        return keys, is_first

    def chart(self, text: str, is_code: bool) -> Chart:
        """With its words, and so far no phrases."""
        pieces, context = pieces_of(text, is_code)
        state = self.state(context, True)
        words: list[Word] = []
        keys: list[frozenset[str]] = []
        for piece in pieces:
            more, their_keys, state = state[piece]
            words += more
            keys += their_keys
        find_spans = partial(word_spans, text, is_code, len(words))
        if is_code and "label" in text and (order := edge_order(words)):
            words = [words[n]._replace(in_quotes=False, opens_code=False) for n in order]
            return Chart(words, self.classes_of(words, True)[0], lambda: list(map(find_spans().__getitem__, order)))
        return Chart(words, keys, find_spans)

    def add_phrases(self, charts: Iterable[Chart]) -> None:
        batch, size = [], 0
        for chart in charts:
            batch.append(chart)
            size += len(chart.words) + 1
            if size > _BATCH:
                self._match(batch)
                batch, size = [], 0
        self._match(batch)
        for state in self._states.values() if sum(map(len, self._states.values())) > _REMEMBERED else ():
            state.clear()

    def _match(self, charts: list[Chart]) -> None:
        alike: dict[frozenset[str], int] = defaultdict(int)
        offsets, passage_ends, position = [], 0, 1
        for chart in charts:
            offsets.append(position.bit_length() - 1)
            for keys in chart.keys:
                alike[keys] |= position
                position <<= 1
            passage_ends |= position
            position <<= 1
        for name, start, end in self._matcher.matches(alike, passage_ends) if alike else ():
            number = bisect_right(offsets, start) - 1
            chart, offset = charts[number], offsets[number]
            chart.phrases.append((name, start - offset, end - offset))
            chart.present.add(name)


tagger_for = lru_cache(maxsize=8)(Tagger)
