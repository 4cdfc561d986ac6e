"""Each file is read, parsed and understood once, however many procedures use it."""

from collections import defaultdict
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

from forwardtest.documents.markdown import parse_document
from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.mentions import Mention
from forwardtest.language.model import Directive
from forwardtest.language.reading import Reading
from forwardtest.language.scope import Scope
from forwardtest.sources.discovery import is_inside, real
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import read_source
from forwardtest.sources.lazy import lazy

_SHORT_FILE, _SHORT_TEXT = 40, 3000  # passages; characters
_FEWEST_WORDS_TO_JUDGE = 12
# Even terse English is one third function words and common verbs. Other languages share a few by chance.
_LEAST_ENGLISH_SHARE = 0.2


class File:
    def __init__(self, document: Document, lexicon: Lexicon) -> None:
        self.document, self._lexicon = document, lexicon
        self._scope = Scope(document, lexicon)
        self.readings = self._scope.readings
        self._mentions: dict[str, list[Mention]] = {}

    @property
    def path(self) -> str:
        return self.document.source.path

    @lazy
    def _by_class(self) -> dict[str, list[Reading]]:
        readings = defaultdict(list)
        for reading in self.readings:
            for name in self._lexicon.mentioned & reading.classes:
                readings[name[1:]].append(reading)
        return readings

    def mentions_of(self, kind: str) -> list[Mention]:
        if kind not in self._mentions:
            readings = self._by_class.get(kind, ())
            self._mentions[kind] = [one for reading in readings for one in reading.mentions if one.kind == kind]
        return self._mentions[kind]

    @lazy
    def by_state(self) -> dict[str, list[Directive]]:
        """The directives that have a condition in each state, in order."""
        directives = defaultdict(list)
        for directive in self._scope.conditional():
            for state in {condition.state for condition in directive.conditions}:
                directives[state].append(directive)
        return dict(directives)

    @lazy
    def is_short(self) -> bool:
        """So short that everything in it is about its one procedure."""
        return len(self.readings) <= _SHORT_FILE and len(self.document.source.text) <= _SHORT_TEXT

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
        return (is_latin and count < _FEWEST_WORDS_TO_JUDGE) or english / count >= _LEAST_ENGLISH_SHARE

    def classes(self, passage: Passage) -> Set[str]:
        return self.readings[passage.index].classes


class Library:
    def __init__(self) -> None:
        self.documents: dict[Path, Document] = {}
        self._names: dict[tuple[Path, str], dict[str, list[Document]]] = {}
        self._files: dict[tuple[Path, Lexicon], File] = {}

    def document(self, location: Path) -> Document:
        key = real(location)
        if key not in self.documents:
            self.documents[key] = parse_document(read_source(location))
        return self.documents[key]

    def named(self, folder: Path, pattern: str, root: Path) -> dict[str, list[Document]]:
        """The readable files under a folder, by the `name` in their frontmatter."""
        if (folder, pattern) not in self._names:
            names = self._names[folder, pattern] = {}
            for location in sorted(folder.glob(pattern)) if is_inside(folder, root) else ():
                with suppress(ForwardtestError):
                    if is_inside(location, root):
                        document = self.document(location)
                        names.setdefault(document.frontmatter.text("name"), []).append(document)
        return self._names[folder, pattern]

    def load(self, location: Path, lexicon: Lexicon) -> File:
        document, key = self.document(location), real(location)
        if (key, lexicon) not in self._files:
            self._files[key, lexicon] = File(document, lexicon)
        return self._files[key, lexicon]
