"""Word classes, and the phrases that compose them. docs/reading.md describes the notation."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from forwardtest.language.words import Word
from forwardtest.sources.data import data_path, load_data

_SUFFIXES = (
    ("ies", "y"), ("ied", "y"), ("es", ""), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"),
)  # fmt: skip


class Match(NamedTuple):
    name: str
    start: int  # in words
    end: int


@dataclass(frozen=True)
class _Element:
    keys: frozenset[str]
    gap: int = 0  # words that may come before it
    gap_stops: frozenset[str] = frozenset()  # words that the gap may not hold
    optional: bool = False
    forbidden: bool = False
    also: frozenset[str] = frozenset()  # further classes that its first word must have


@dataclass(frozen=True)
class _Phrase:
    name: str
    elements: tuple[_Element, ...]
    required: tuple[frozenset[str], ...]
    opening: frozenset[str]

    @property
    def is_word(self) -> bool:
        return len(self.elements) == 1 and not self.elements[0].also


def _compile(name: str, entry: str) -> _Phrase:
    elements = []
    gap, stops = 0, frozenset[str]()
    for part in entry.split():
        if part.startswith("~"):
            size, _, barred = part.lstrip("~").partition("^")
            gap, stops = (int(size), frozenset(filter(None, [*barred.split("|"), "" if part[1] == "~" else "@break"])))
            continue
        optional, forbidden = len(part) > 1 and part.endswith("?"), len(part) > 1 and part.startswith("!")
        part, *also = part[forbidden : len(part) - optional].split("&")
        keys = frozenset(part.split("|"))
        elements.append(_Element(keys, gap, stops, optional, forbidden, frozenset(also)))
        gap, stops = 0, frozenset()
    required = tuple(element.keys for element in elements if not element.optional and not element.forbidden)
    return _Phrase(name, tuple(elements), required, required[0])


class Chart:
    """Every class that each stretch of a passage's words belongs to."""

    def __init__(self, words: Sequence[Word], keys: Sequence[frozenset[str]]) -> None:
        self.words = words
        self.keys = keys  # of single words
        self.phrases: list[dict[str, set[int]]] = [{} for _ in words]
        self.present: set[str] = set().union(*keys)

    def has(self, position: int, name: str) -> bool:
        return 0 <= position < len(self.words) and (name in self.keys[position] or name in self.phrases[position])

    def any_in(self, start: int, end: int, name: str) -> bool:
        return name in self.present and any(self.has(position, name) for position in range(start, end))

    def end_of(self, position: int, name: str) -> int:
        return max(self.phrases[position].get(name, ()), default=position + 1)

    def ends_before(self, position: int, name: str) -> bool:
        """Whether a word or phrase of this class comes directly before a position."""
        if name not in self.present or not 0 < position <= len(self.words):
            return False
        phrases = self.phrases[max(0, position - 6) : position]
        return name in self.keys[position - 1] or any(position in ends.get(name, ()) for ends in phrases)

    def find(self, names: frozenset[str], start: int, end: int) -> list[Match]:
        """The shortest match of each class at each position, in reading order."""
        wanted = names & self.present
        found = []
        for position in range(start, end) if wanted else ():
            ends = {name: min(ends) for name, ends in self.phrases[position].items() if name in wanted}
            ends.update(dict.fromkeys(wanted & self.keys[position], position + 1))
            found += [Match(name, position, ends[name]) for name in sorted(ends)]
        return found

    def _ends(self, position: int, element: _Element) -> set[int]:
        keys = element.keys
        if position >= len(self.words):
            return {position} if "$" in keys else set()
        if not element.also <= self.keys[position]:
            return set()
        ends = set() if keys.isdisjoint(self.keys[position]) else {position + 1}
        for name, phrase_ends in self.phrases[position].items():
            if name in keys:
                ends |= phrase_ends
        return ends

    def _match(self, phrase: _Phrase, start: int) -> set[int]:
        reached = {start}
        for element in phrase.elements:
            following: set[int] = set()
            for position in reached:
                ends = self._ends(position, element)
                for skipped in range(position, min(position + element.gap, len(self.words))):
                    if not element.gap_stops.isdisjoint(self.keys[skipped]):
                        break
                    ends |= self._ends(skipped + 1, element)
                if not element.forbidden:
                    following |= ends
                if element.optional or (element.forbidden and not ends):
                    following.add(position)
            if not following:
                return following
            reached = following
        return reached

    def add(self, phrases: Iterable[_Phrase]) -> None:
        added = []
        for phrase in phrases:
            for start, keys in enumerate(self.keys):
                opens = not phrase.opening.isdisjoint(keys) or not phrase.opening.isdisjoint(self.phrases[start])
                if opens and (ends := self._match(phrase, start)):
                    added.append((phrase.name, start, ends))
        for name, start, ends in added:
            self.phrases[start].setdefault(name, set()).update(ends)
            self.present.add(name)


class Lexicon:
    def __init__(self, vocabulary: Mapping[str, Sequence[str]]) -> None:
        self.groups: dict[str, frozenset[str]] = {}
        entries: dict[str, list[str]] = {}
        for file in sorted(data_path("rules/lexicon").glob("*.yaml")):
            classes = load_data(f"rules/lexicon/{file.name}")
            self.groups[file.stem] = frozenset(f"@{name}" for name in classes)
            for name, text in classes.items():
                entries.setdefault(f"@{name}", []).extend(filter(None, map(str.strip, text.split(","))))
        for name, extra in vocabulary.items():
            entries.setdefault(f"@{name}", []).extend(extra)
        forms = load_data("rules/word-forms.yaml")
        self._irregular = {form: base for base, text in forms["irregular"].items() for form in text.split()}
        self._shapes = {f"@{name}": re.compile(shape) for name, shape in forms["shapes"].items()}
        self._written = {f"@{name}": re.compile(shape) for name, shape in forms["written"].items()}
        self.phrases = [_compile(name, entry) for name, texts in entries.items() for entry in texts]
        self.known = {
            key for phrase in self.phrases for element in phrase.elements for key in element.keys | element.gap_stops
        }
        self._index()
        self.keys_of = cache(self._keys_of)

    def _index(self) -> None:
        """Single words go in a table. Phrases go in rounds, each after the classes that it uses."""
        self._classes_of: dict[str, set[str]] = defaultdict(set)
        uses: dict[str, list[_Phrase]] = defaultdict(list)
        for phrase in self.phrases:
            uses[phrase.name].append(phrase)
            if phrase.is_word:
                for key in phrase.opening:
                    self._classes_of[key].add(phrase.name)

        @cache
        def last_round(name: str) -> int:
            return max((round_of(phrase) for phrase in uses.get(name, ())), default=-1)

        def round_of(phrase: _Phrase) -> int:
            used = max(last_round(key) for element in phrase.elements for key in element.keys)
            return -1 if used < 0 and phrase.is_word else used + 1

        rounds: dict[int, dict[str, list[_Phrase]]] = defaultdict(lambda: defaultdict(list))
        for phrase in self.phrases:
            # The most specific element wakes the phrase; "$" matches no word, so it cannot.
            needed = [keys for keys in phrase.required if "$" not in keys]
            for key in min(needed, key=self._commonness):
                rounds[round_of(phrase)][key].append(phrase)
        self._rounds = [dict(rounds[number]) for number in sorted(rounds) if number >= 0]

    def _commonness(self, keys: frozenset[str]) -> int:
        return sum(20 if key.startswith("@") or "@function" in self._classes_of.get(key, ()) else 1 for key in keys)

    def base_forms(self, text: str) -> list[str]:
        """What the word may be an inflection of."""
        if text in self._irregular:
            return [self._irregular[text]]
        stems = [text[: -len(end)] + new for end, new in _SUFFIXES if text.endswith(end) and len(text) > len(end) + 1]
        return stems + [stem[:-1] for stem in stems if len(stem) > 3 and stem[-1] == stem[-2]]

    def _keys_of(self, text: str, written: str, in_code: bool, opens_code: bool) -> frozenset[str]:
        keys = {text, *(base for base in self.base_forms(text) if base in self.known and len(base) > 1)}
        keys |= {name for name, shape in self._shapes.items() if shape.fullmatch(text)}
        keys |= {name for name, shape in self._written.items() if shape.fullmatch(written)}
        if "@verb" in self._closure({text}):
            keys.add("@imperative")
        if in_code:
            keys.add("@code")
        if opens_code:
            keys.add("@code-start")
        return frozenset(self._closure(keys))

    def _closure(self, keys: set[str]) -> set[str]:
        pending = list(keys)
        while pending:
            new = self._classes_of.get(pending.pop(), set()) - keys
            keys |= new
            pending += new
        return keys

    def stem(self, word: str) -> str:
        """One form for "retry", "retries" and "retried"."""
        return next((base for base in self.base_forms(word) if base in self.known), word.removesuffix("s"))

    def is_a(self, word: str, *names: str) -> bool:
        """Whether a lone word is in any of these classes."""
        return not self.keys_of(word, word, False, False).isdisjoint(names)

    def tag(self, words: Sequence[Word]) -> Chart:
        keys = [self.keys_of(word.text, word.written, word.in_code, word.opens_code) for word in words]
        for position, word_keys in enumerate(keys):
            if position == 0 or not keys[position - 1].isdisjoint(("@break", "@opener")):
                keys[position] = word_keys | {"@first"}
            if words[position].in_quotes:
                keys[position] |= {"@quoted"}
            if words[position].is_joined:
                keys[position] |= {"@joined"}
        chart = Chart(words, keys)
        chart.present.add("$")
        for waiting in self._rounds:
            woken = {id(phrase): phrase for key in chart.present for phrase in waiting.get(key, ())}
            chart.add([p for p in woken.values() if not any(map(chart.present.isdisjoint, p.required))])
        return chart
