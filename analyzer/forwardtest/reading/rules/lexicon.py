"""Word classes, and the phrases that compose them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import compress

from forwardtest.reading.rules.phrases import Phrase, compile_phrase
from forwardtest.reading.rules.words import Word
from forwardtest.sources.data import data_path, load_data

_SUFFIXES = (
    ("ies", "y"), ("ied", "y"), ("es", ""), ("s", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"),
)  # fmt: skip
OWN_WORD = "@own-word"  # the class of everything in a project's own vocabulary
_REMEMBERED = 20_000  # words
MENTIONED_GROUPS = ("operations", "safeguards", "shortcuts", "remarks")  # they matter wherever they stand
_TELLING = (
    *("@if", "@unless", "@until", "@opening-if", "@weak-if", "@else", "@if-so", "@if-not-so", "@even-if", "@leads"),
    *("@trouble", "@not", "@exit-status", "@try-unit", "@goes-to", "@ends-run"),
)


class _Shapes:
    """Classes given by regular expressions, all tried in one call."""

    def __init__(self, shapes: Mapping[str, str]) -> None:
        self._pattern = re.compile("".join(rf"(?:(?=(?P<s{n}>{s})\Z)|)" for n, s in enumerate(shapes.values())))
        self._groups = list(self._pattern.groupindex.values())
        self._names = [f"@{name}" for name in shapes]

    def of(self, word: str) -> tuple[str, ...]:
        found = self._pattern.match(word)
        assert found  # every part is optional
        return tuple(compress(self._names, found.group(*self._groups)))


class Lexicon:
    """The classes of rules/lexicon/, with a project's own vocabulary."""

    def __init__(self, vocabulary: Mapping[str, Sequence[str]]) -> None:
        self.groups: dict[str, frozenset[str]] = {}
        entries: dict[str, list[str]] = defaultdict(list)
        for file in sorted(data_path("rules/lexicon").glob("*.yaml")):
            classes = load_data(f"rules/lexicon/{file.name}")
            self.groups[file.stem] = frozenset(f"@{name}" for name in classes)
            for name, text in classes.items():
                entries[f"@{name}"] += filter(None, map(str.strip, text.split(",")))
        for name, extra in vocabulary.items():
            entries[f"@{name}"] += extra
            entries[OWN_WORD] += extra if name != "verb" else ()
        self._index(entries)
        self.mentioned = frozenset[str]().union(*(self.groups[group] for group in MENTIONED_GROUPS))
        self.telling = self.mentioned.union(self.groups["states"], self.groups["actions"], _TELLING)  # see index.py
        forms = load_data("rules/word-forms.yaml")
        self._irregular = {form: base for base, text in forms["irregular"].items() for form in text.split()}
        self._shapes, self._written = _Shapes(forms["shapes"]), _Shapes(forms["written"])
        self._placed = lru_cache(_REMEMBERED)(self._place)
        self._keys_of = lru_cache(_REMEMBERED)(self._look_up)
        self._closure = lru_cache(_REMEMBERED)(self._close)
        self.stem = lru_cache(_REMEMBERED)(self._stem)

    def _index(self, entries: Mapping[str, list[str]]) -> None:
        self._classes_of: dict[str, set[str]] = defaultdict(set)
        self.phrases: list[Phrase] = []
        for name, listed in entries.items():
            for entry in listed:
                if entry.isalnum():
                    self._classes_of[entry].add(name)
                    continue
                self.phrases.append(phrase := compile_phrase(name, entry))
                for key in phrase.elements[0].term.keys if phrase.is_word else ():
                    self._classes_of[key].add(name)
        elements = {element for phrase in self.phrases for element in phrase.elements}
        self._known = set(self._classes_of).union(*(one.term.keys | one.gap_stops for one in elements))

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
        own = (text,) if text in self._known or text in ",()" else ()
        marks = ("@imperative",) if own and "@verb" in self._closure(own) else ()
        return self._closure(
            (*own, *[base for base in self._base_forms(text) if base[1:]], *marks, *self._shapes.of(text))
        )

    def classes_of(self, word: Word, is_first: bool) -> frozenset[str]:
        """Of a word as it is written and placed."""
        text, written, in_code, in_quotes, opens_code, is_joined = word
        shapes = self._written.of(written) if written != text else ()
        return self._placed(self._keys_of(text), shapes, in_code, opens_code, is_first, in_quotes, is_joined)

    def _place(
        self, keys: frozenset[str], shapes: tuple[str, ...], in_code: bool, opens_code: bool, *where: bool
    ) -> frozenset[str]:
        more = self._closure((*shapes, *compress(("@code", "@code-start"), (in_code, opens_code))))
        return keys.union(more, compress(("@first", "@quoted", "@joined"), where))

    def _close(self, given: tuple[str, ...]) -> frozenset[str]:
        keys, pending = set(given), list(given)
        while pending:
            new = self._classes_of.get(pending.pop(), set()) - keys
            keys |= new
            pending += new
        return frozenset(keys)

    def _stem(self, word: str) -> str:
        """One form for "retry", "retries" and "retried"."""
        return next(iter(self._base_forms(word)), word.removesuffix("s"))

    def content_stems(self, words: Iterable[str]) -> frozenset[str]:
        """Of the lower-case words that carry meaning. Endings go from words that the lexicon does not know, too."""
        content = (word for word in words if not self.is_a(word, "@function"))
        return frozenset(re.sub(r"(?:ed|ing|e)$", "", self.stem(word)) for word in content)

    def is_a(self, word: str, *names: str) -> bool:
        """Whether a lone word, in lower case, is in any of these classes."""
        return not self._keys_of(word).isdisjoint(names)
