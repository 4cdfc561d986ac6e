"""A document is a tree of passages, each with its exact place in the source."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from forwardtest.documents.frontmatter import Frontmatter
from forwardtest.documents.texts import Texts
from forwardtest.sources.files import Source
from forwardtest.sources.lazy import lazy


class Kind(StrEnum):
    """What sort of Markdown a passage is."""

    FIELD = "frontmatter field"
    HEADING = "heading"
    TAG = "tag"
    SENTENCE = "sentence"
    HEADER = "table header"
    ROW = "table row"
    CODE = "code line"
    COMMENT = "comment"


@dataclass(eq=False, slots=True, repr=False)
class Passage:
    """One sentence, heading, table row or line of code."""

    source: Source
    kind: Kind
    text: str  # for reading: without the markers of the lists and quotes around it
    start: int
    end: int
    line: int
    end_line: int
    block: int  # shared by the sentences of a paragraph
    parent: Passage | None = None  # the heading, lead-in or list item that governs it
    level: int = 0  # of a heading
    numbered_list: int | None = None  # on the first passage of a numbered item: which list
    list_depth: int = 0
    item_end: Passage | None = None  # of a numbered item: its own last sentence, if another
    language: str = ""  # of a code fence
    fence: Sequence[str] = ()  # every line of its code fence
    index: int = 0
    children: list[Passage] = field(default_factory=list)

    def __repr__(self) -> str:
        """Short, since networkx writes its nodes into the exceptions by which it says that there is no path."""
        return f"<{self.kind} at {self.source.path}:{self.line}>"

    @property
    def quotation(self) -> str:
        return " ".join(self.source.text[self.start : self.end].split())

    def ancestors(self) -> Iterator[Passage]:
        passage = self.parent
        while passage:
            yield passage
            passage = passage.parent

    def descendants(self) -> Iterator[Passage]:
        for child in self.children:
            yield child
            yield from child.descendants()

    def heading(self) -> Passage | None:
        return next((passage for passage in self.ancestors() if passage.kind is Kind.HEADING), None)


@dataclass(eq=False)
class Document:
    """One file's passages, in reading order."""

    source: Source
    passages: list[Passage]
    frontmatter: Frontmatter

    @lazy
    def texts(self) -> Texts:
        return Texts([passage.text for passage in self.passages])

    def holding(self, *clues: str) -> list[Passage]:
        """The passages that have any of these in their text, in lower case. It is far faster than a loop."""
        return [self.passages[index] for index in sorted(self.texts.holding(clues))]
