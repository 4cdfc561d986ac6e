"""Word classes, and the phrases that compose them."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import compress

from forwardtest.language.chart import Chart
from forwardtest.language.matching import PhraseMatcher
from forwardtest.language.phrases import Phrase, compile_phrase
from forwardtest.language.words import Word
from forwardtest.sources.data import data_path, load_data
from forwardtest.sources.lazy import lazy

_SUFFIXES = (
    ("ies", "y"), ("ied", "y"), ("es", ""), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"),
)  # fmt: skip
_REMEMBERED = 100_000  # words
_BATCH = 4000  # words matched together: past this, the cost of long integers outweighs the saving
MENTIONED_GROUPS = ("operations", "safeguards", "shortcuts", "remarks")  # they matter wherever they stand
_TELLING = (
    *("@if", "@unless", "@until", "@opening-if", "@weak-if", "@else", "@if-so", "@if-not-so", "@even-if", "@leads"),
    *("@trouble", "@not", "@exit-status", "@try-unit"),
)
_IN_CONTEXT = ("@quoted", "@joined", "@first")


class _Shapes:
    """Classes given by regular expressions, all tried in one call."""

    def __init__(self, shapes: Mapping[str, str]) -> None:
        self._pattern = re.compile("".join(rf"(?:(?=(?:{s})\Z)(?P<s{n}>))?" for n, s in enumerate(shapes.values())))
        self._groups = list(self._pattern.groupindex.values())
        self._names = [f"@{name}" for name in shapes]

    def of(self, word: str) -> list[str]:
        found = self._pattern.match(word)
        assert found  # every part is optional
        return [name for name, group in zip(self._names, found.group(*self._groups), strict=True) if group is not None]


class Lexicon:
    def __init__(self, vocabulary: Mapping[str, Sequence[str]]) -> None:
        self.groups: dict[str, frozenset[str]] = {}
        self._entries: dict[str, list[str]] = defaultdict(list)
        for file in sorted(data_path("rules/lexicon").glob("*.yaml")):
            classes = load_data(f"rules/lexicon/{file.name}")
            self.groups[file.stem] = frozenset(f"@{name}" for name in classes)
            for name, text in classes.items():
                self._entries[f"@{name}"] += filter(None, map(str.strip, text.split(",")))
        for name, extra in vocabulary.items():
            self._entries[f"@{name}"] += extra
        self.mentioned = frozenset[str]().union(*(self.groups[group] for group in MENTIONED_GROUPS))
        self.telling = self.mentioned.union(self.groups["states"], self.groups["actions"], _TELLING)  # see index.py
        forms = load_data("rules/word-forms.yaml")
        self._irregular = {form: base for base, text in forms["irregular"].items() for form in text.split()}
        self._shapes, self._written = _Shapes(forms["shapes"]), _Shapes(forms["written"])
        self._distinct: dict[frozenset[str], frozenset[str]] = {}
        self._keys_of = lru_cache(_REMEMBERED)(self._look_up)
        self._keys_in_context = lru_cache(_REMEMBERED)(self._place)
        self._closure = lru_cache(_REMEMBERED)(self._close)
        self.stem = lru_cache(_REMEMBERED)(self._stem)

    @lazy
    def phrases(self) -> list[Phrase]:
        return [compile_phrase(name, entry) for name, entries in self._entries.items() for entry in entries]

    @lazy
    def matcher(self) -> PhraseMatcher:
        return PhraseMatcher(self.phrases)

    @lazy
    def _known(self) -> set[str]:
        elements = {element for phrase in self.phrases for element in phrase.elements}
        return set().union(*(element.term.keys for element in elements), *(element.gap_stops for element in elements))

    @lazy
    def _classes_of(self) -> dict[str, set[str]]:
        classes = defaultdict(set)
        for phrase in self.phrases:
            for key in phrase.elements[0].term.keys if phrase.is_word else ():
                classes[key].add(phrase.name)
        return classes

    def _base_forms(self, text: str) -> list[str]:
        """The known words that this may be an inflection of."""
        if text in self._irregular:
            stems = [self._irregular[text]]
        elif text.endswith(("s", "ed", "ing")):
            stems = [
                text[: -len(end)] + new for end, new in _SUFFIXES if text.endswith(end) and len(text) > len(end) + 1
            ]
            stems += [stem[:-1] for stem in stems if len(stem) > 3 and stem[-1] == stem[-2]]
        else:
            return []
        return [stem for stem in stems if stem in self._known]

    def _look_up(self, text: str) -> frozenset[str]:
        # Words that no phrase names are left out, so that they share a few sets.
        own = frozenset([text] if text in self._known or text in ",()" else [])
        is_verb = "@verb" in self._closure(own)
        bases = [base for base in self._base_forms(text) if len(base) > 1]
        return self._closure(own.union(bases, self._shapes.of(text), ["@imperative"] * is_verb))

    def _place(self, text: str, written: str, in_code: bool, opens_code: bool, *context: bool) -> frozenset[str]:
        keys = self._keys_of(text)
        more = self._written.of(written) if written != text else []
        if more or in_code or opens_code:
            keys = self._closure(keys.union(more, compress(("@code", "@code-start"), (in_code, opens_code))))
        keys = keys.union(compress(_IN_CONTEXT, context)) if any(context) else keys
        return self._distinct.setdefault(keys, keys)

    def _close(self, given: frozenset[str]) -> frozenset[str]:
        keys, pending = set(given), list(given)
        while pending:
            new = self._classes_of.get(pending.pop(), set()) - keys
            keys |= new
            pending += new
        return frozenset(keys)

    def _stem(self, word: str) -> str:
        """One form for "retry", "retries" and "retried"."""
        return next(iter(self._base_forms(word)), word.removesuffix("s"))

    def is_a(self, word: str, *names: str) -> bool:
        """Whether a lone word, in lower case, is in any of these classes."""
        return not self._keys_of(word).isdisjoint(names)

    def tag(self, passages: Iterable[list[Word]]) -> list[Chart]:
        charts: list[Chart] = []
        keys_in_context, done, size = self._keys_in_context, 0, 0
        for words in passages:
            keys, is_first = [], True
            for text, written, _, _, in_code, in_quotes, opens_code, is_joined in words:
                classes = keys_in_context(text, written, in_code, opens_code, in_quotes, is_joined, is_first)
                keys.append(classes)
                is_first = "@break" in classes or "@opener" in classes
            charts.append(Chart(words, keys))
            size += len(words) + 1
            if size > _BATCH:
                self._add_phrases(charts[done:])
                done, size = len(charts), 0
        self._add_phrases(charts[done:])
        return charts

    def _add_phrases(self, charts: list[Chart]) -> None:
        alike: dict[frozenset[str], int] = defaultdict(int)
        offsets, passage_ends, position = [], 0, 1
        for chart in charts:
            offsets.append(position.bit_length() - 1)
            for keys in chart.keys:
                alike[keys] |= position
                position <<= 1
            passage_ends |= position
            position <<= 1
        words: dict[str, int] = defaultdict(int)
        for keys, positions in alike.items():
            for key in keys:
                words[key] |= positions
        for name, start, end in self.matcher.matches(words, passage_ends) if words else ():
            number = bisect_right(offsets, start) - 1
            chart, offset = charts[number], offsets[number]
            chart.phrases.append((name, start - offset, end - offset))
            chart.present.add(name)
