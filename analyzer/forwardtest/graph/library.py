"""Each file is read, parsed and understood once, however many procedures use it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from forwardtest.documents.markdown import parse_document
from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.model import Mention, Reading
from forwardtest.language.scope import read_document
from forwardtest.language.words import split_words
from forwardtest.sources.discovery import is_inside, real
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import read_source

_SHORT_FILE, _SHORT_TEXT = 40, 3000  # passages; characters
_FEWEST_WORDS_TO_JUDGE = 12
# Even terse English is one third function words and common verbs. Other languages share a few by chance.
_LEAST_ENGLISH_SHARE = 0.2


@dataclass(eq=False)
class File:
    document: Document
    readings: list[Reading]
    is_english: bool

    @property
    def path(self) -> str:
        return self.document.source.path

    @cached_property
    def mentions(self) -> list[Mention]:
        return [mention for reading in self.readings for mention in reading.mentions]

    @cached_property
    def is_short(self) -> bool:
        """So short that everything in it is about its one procedure."""
        return len(self.readings) <= _SHORT_FILE and len(self.document.source.text) <= _SHORT_TEXT

    def classes(self, passage: Passage) -> frozenset[str]:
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
            self._files[key, lexicon] = File(document, read_document(document, lexicon), _is_english(document, lexicon))
        return self._files[key, lexicon]


def _is_english(document: Document, lexicon: Lexicon) -> bool:
    sentences = [passage.text[:2000] for passage in document.passages if passage.kind is Kind.SENTENCE]
    sample = sentences[:: len(sentences) // 60 + 1]
    words = [word.text for text in sample for word in split_words(text) if not word.in_code and word.text.isalpha()]
    # Chinese and Japanese put no spaces between words, which run to about two characters.
    count = sum(len(word) / 2 if word[0] >= "\u2e80" else 1 for word in words)
    english = sum(lexicon.is_a(word, "@english") for word in words)
    is_latin = sum(word[0] < "\u0250" for word in words) >= len(words) / 2
    return (is_latin and count < _FEWEST_WORDS_TO_JUDGE) or english / count >= _LEAST_ENGLISH_SHARE
