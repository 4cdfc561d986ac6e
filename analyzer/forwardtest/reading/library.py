"""Files are read once and kept for a while, since neighbouring procedures share them."""

import gc
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from forwardtest.documents.markdown import parse_document
from forwardtest.documents.model import Document
from forwardtest.model.file import File
from forwardtest.reading.reader import Reader
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.sources.files import Source, read_source, source_of
from forwardtest.sources.places import Places

# Characters of text, unless the last procedure used more. A parse takes far more memory than its annotations.
_MOST_PARSED, _MOST_KEPT = 200_000, 1_500_000


@dataclass
class _Shelf:
    """One document, and each reading of it. Projects with different settings may read it differently."""

    document: Document
    parses: dict[Lexicon, ParsedFile] = field(default_factory=dict)
    files: dict[Reader, File] = field(default_factory=dict)
    is_shared: bool = False  # more than one procedure has used it

    def release(self) -> None:
        """Break its cycles, so that it is freed at once. The garbage collector would take a tenth of the run."""
        for passage in self.document.passages:
            passage.parent = None
        self.release_parses()

    def release_parses(self) -> None:
        for reading in (reading for file in self.parses.values() for reading in file.readings):
            vars(reading).clear()
        self.parses.clear()


class Library:
    """The files that one command has read."""

    def __init__(self, entries: Iterable[Path] = (), unsaved: Mapping[Path, bytes] | None = None) -> None:
        """A file with two names in one folder goes by its entry's. Under a name elsewhere, its links lead elsewhere."""
        self.places = Places()
        self._unsaved = {} if unsaved is None else unsaved
        self._entries = {self.places.real(entry): entry for entry in entries}
        self._shelves: OrderedDict[Path, _Shelf] = OrderedDict()
        self._in_use: set[Path] = set()
        self.asked_for: dict[str, str] = {}  # by this procedure, with the hash of each that could be read

    def _shelf(self, location: Path) -> _Shelf:
        entry = self._entries.get(self.places.real(location), location)
        if entry != location and self.places.real(entry.parent) == self.places.real(location.parent):
            location = entry
        self.asked_for[str(location)] = ""
        if location not in self._shelves:
            self._shelves[location] = _Shelf(parse_document(self._read(location)))
        elif location not in self._in_use:
            self._shelves[location].is_shared = True
        self._shelves.move_to_end(location)
        self._in_use.add(location)
        self.asked_for[str(location)] = self._shelves[location].document.source.sha256
        return self._shelves[location]

    def document(self, location: Path) -> Document:
        return self._shelf(location).document

    def source(self, location: Path) -> Source:
        """Without the cost of parsing it."""
        self.asked_for[str(location)] = ""
        shelf = self._shelves.get(location)
        source = shelf.document.source if shelf else self._read(location)
        self.asked_for[str(location)] = source.sha256
        return source

    def _read(self, location: Path) -> Source:
        raw = self._unsaved.get(location)
        return read_source(location) if raw is None else source_of(location, raw)

    def parse(self, location: Path, lexicon: Lexicon) -> ParsedFile:
        shelf = self._shelf(location)
        if lexicon not in shelf.parses:
            shelf.parses[lexicon] = ParsedFile(shelf.document, lexicon)
        return shelf.parses[lexicon]

    def load(self, location: Path, reader: Reader) -> File:
        shelf = self._shelf(location)
        if reader not in shelf.files:
            shelf.files[reader] = reader.read(self.parse(location, reader.lexicon))
        return shelf.files[reader]

    def forget(self, location: Path) -> None:
        if shelf := self._shelves.pop(location, None):
            shelf.release()

    def make_room(self, finished: Path | None = None) -> None:
        """Call this between procedures. The last one's entry, `finished`, is seldom wanted again."""
        kept = 0
        for location, shelf in reversed(list(self._shelves.items())):
            size = len(shelf.document.source.text)
            is_in_use = location in self._in_use
            if (location == finished and not shelf.is_shared) or not (is_in_use or kept + size <= _MOST_KEPT):
                self.forget(location)
                continue
            kept += size
            if kept > _MOST_PARSED and not is_in_use:
                shelf.release_parses()
        if self._in_use:
            gc.collect(0)  # now, while little is alive and the garbage is still in the processor's cache
        self._in_use.clear()
        self.asked_for = {}
