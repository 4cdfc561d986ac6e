"""Files are read once and kept for a while, since neighbouring procedures share them."""

from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from forwardtest.documents.frontmatter import read_frontmatter
from forwardtest.documents.markdown import parse_document
from forwardtest.documents.model import Document
from forwardtest.graph.file import File
from forwardtest.graph.links import Link, links_of
from forwardtest.language.lexicon import Lexicon
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import read_source
from forwardtest.sources.places import Places

_MOST_KEPT = 300_000  # characters, besides those that the last procedure used


@dataclass
class _Shelf:
    document: Document
    files: dict[Lexicon, File] = field(default_factory=dict)
    links: dict[tuple[File, Path], list[Link]] = field(default_factory=dict)


class Library:
    def __init__(self, entries: Iterable[Path] = ()) -> None:
        """A file with several names goes by its entry's, so that the order of reading changes nothing."""
        self.places = Places()
        self._entries = {self.places.real(entry): entry for entry in entries}
        self._shelves: OrderedDict[Path, _Shelf] = OrderedDict()
        self._in_use: set[Path] = set()
        self._names: dict[tuple[Path, str], dict[str, Path]] = {}

    def _shelf(self, location: Path) -> _Shelf:
        location = self._entries.get(self.places.real(location), location)
        if location not in self._shelves:
            self._shelves[location] = _Shelf(parse_document(read_source(location)))
        self._shelves.move_to_end(location)
        self._in_use.add(location)
        return self._shelves[location]

    def document(self, location: Path) -> Document:
        return self._shelf(location).document

    def load(self, location: Path, lexicon: Lexicon) -> File:
        shelf = self._shelf(location)
        if lexicon not in shelf.files:
            shelf.files[lexicon] = File(shelf.document, lexicon)
        return shelf.files[lexicon]

    def links(self, file: File, root: Path) -> list[Link]:
        known = self._shelf(file.document.source.location).links
        if (file, root) not in known:
            known[file, root] = list(links_of(file, root, self.places))
        return known[file, root]

    def make_room(self) -> None:
        """Call this between procedures. Within one, a file is always the same object."""
        idle = {path: len(one.document.source.text) for path, one in self._shelves.items() if path not in self._in_use}
        kept = sum(idle.values())
        for location, size in idle.items():
            if kept > _MOST_KEPT:
                del self._shelves[location]
                kept -= size
        self._in_use.clear()

    def first_named(self, name: str, folder: Path, pattern: str, root: Path) -> Path | None:
        """The first readable file under a folder with this `name` in its frontmatter."""
        if (folder, pattern) not in self._names:
            names = self._names[folder, pattern] = {}
            for location in sorted(folder.glob(pattern)) if self.places.is_inside(folder, root) else ():
                with suppress(ForwardtestError):
                    if self.places.is_inside(location, root):
                        names.setdefault(read_frontmatter(read_source(location).text).text("name"), location)
        return self._names[folder, pattern].get(name)
