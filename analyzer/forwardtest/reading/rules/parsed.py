"""One document as the rules reader sees it: the words and clauses of each passage."""

from collections.abc import Iterator, Set
from itertools import groupby

from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.model.titles import title_key, title_of
from forwardtest.reading.rules.chart import Chart
from forwardtest.reading.rules.index import Index
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.mentions import Mention
from forwardtest.reading.rules.neighbours import Neighbours
from forwardtest.sources.lazy import lazy

_FEWEST_WORDS_TO_JUDGE = 12
# Even terse English is one third function words and common verbs. Other languages share a few by chance.
_LEAST_ENGLISH_SHARE = 0.2
_SHORTEST_RUN, _MOST_FOREIGN_SHARE = 4, 0.3


def _runs_of_plain_words(chart: Chart) -> Iterator[list[bool]]:
    """Each stretch with no punctuation or code in it, as whether each of its words is a common English one."""
    pairs = zip(chart.words, chart.keys, strict=True)
    for is_plain, run in groupby(pairs, lambda pair: pair[0].text.isalpha() and not pair[0].in_code):
        if is_plain:
            yield ["@english" in keys for _, keys in run]


class ParsedFile:
    """A reading of each passage of a document. Lint rules about wording use it too."""

    def __init__(self, document: Document, lexicon: Lexicon) -> None:
        self.document, self.lexicon = document, lexicon
        self.readings = Neighbours(document, lexicon).readings
        self._mentions: dict[str, list[Mention]] = {}

    @property
    def path(self) -> str:
        return self.document.source.path

    @lazy
    def index(self) -> Index:
        return Index(self.readings, self.lexicon)

    def mentions_of(self, kind: str) -> list[Mention]:
        if kind not in self._mentions:
            readings = (self.readings[position] for position in sorted(self.index.holding([f"@{kind}"])))
            self._mentions[kind] = [one for reading in readings for one in reading.mentions if one.kind == kind]
        return self._mentions[kind]

    @lazy
    def titles(self) -> set[str]:
        """Those of its headings, tags and bold steps, by which a jump may name them."""
        passages = (p for p in self.document.passages if p.level > 1 or p.kind is Kind.TAG or p.text.startswith("**"))
        return {title_key(title_of(passage)) for passage in passages} - {""}

    @lazy
    def is_english(self) -> bool:
        sentences = [reading.as_case for reading in self.readings if reading.passage.kind is Kind.SENTENCE]
        charts = [tagged.chart for tagged in sentences[:: len(sentences) // 60 + 1] if tagged]
        pairs = (pair for chart in charts for pair in zip(chart.words, chart.keys, strict=True))
        words = [(word.text, keys) for word, keys in pairs if not word.in_code and word.text.isalpha()]
        # Chinese and Japanese put no spaces between words, which run to about two characters.
        count = sum([len(word) / 2 if word >= "\u2e80" else 1 for word, _ in words])
        english = sum(["@english" in keys for _, keys in words])
        is_latin = sum([word < "\u0250" for word, _ in words]) >= len(words) / 2
        if (is_latin and count < _FEWEST_WORDS_TO_JUDGE) or english / count >= _LEAST_ENGLISH_SHARE:
            return True
        # Terse English is mostly names and lists. Another language shows in its letters, or in runs of plain words.
        accented = sum(not word.isascii() for word, _ in words)
        runs = [run for chart in charts for run in _runs_of_plain_words(chart) if len(run) >= _SHORTEST_RUN]
        foreign = sum(len(run) for run in runs if sum(run) < _LEAST_ENGLISH_SHARE * len(run))
        return is_latin and foreign + 2 * accented < _MOST_FOREIGN_SHARE * count

    def classes(self, passage: Passage) -> Set[str]:
        return self.readings[passage.index].classes

    def is_aside(self, passage: Passage) -> bool:
        """It stands under a title such as "Tips" or "Do not", whose items are no part of the run."""
        return any("@aside-title" in self.classes(above) for above in passage.ancestors() if above.level != 1)
