"""Turn markdown-it's blocks into passages."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.token import Token

from forwardtest.documents.frontmatter import read_frontmatter
from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.documents.sentences import sentence_spans, without_code
from forwardtest.documents.toml import keys_of_toml, prose_of_toml
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import Source
from forwardtest.sources.limits import DEEPEST_NESTING, LONGEST_LINE, LONGEST_PARAGRAPH, MOST_LINES
from forwardtest.sources.typography import with_plain_spaces

CELL_BREAK = "│"

_TAG_LINE = re.compile(r"^[ \t]*(<(/?)([A-Za-z][\w-]*)(\s[^<>\n]*)?>)[ \t]*$", re.MULTILINE)
_PASSED_OVER = frozenset(("inline", "paragraph_close", "heading_close", "td_open", "td_close"))
_NUMBERED_LINE = re.compile(r"\d+[.)] ")


@cache
def _parser() -> MarkdownIt:
    # HTML blocks and indented code would swallow the prose inside <step> tags; inline parsing is not needed.
    unused = ["code", "html_block", "inline", "reference", "normalize", "text_join"]
    options = {"html": False, "maxNesting": 2 * DEEPEST_NESTING + 4}
    return MarkdownIt("commonmark", options).enable("table").disable(unused)


def _leads_in(text: str) -> bool:
    return text.endswith(("**", "__")) or text.rstrip("*_").endswith((":", "?"))


def parse_document(source: Source) -> Document:
    if source.text.count("\n") > MOST_LINES:
        raise ForwardtestError(f"{source.path}: has more lines than the limit of {MOST_LINES:,}")
    if len(longest := max(source.lines, key=len)) > LONGEST_LINE:
        where = f"line {source.lines.index(longest) + 1}"
        raise ForwardtestError(
            f"{source.path}: has a line longer than the limit of {LONGEST_LINE:,} characters ({where})"
        )
    return _Builder(source).build()


@dataclass
class _Container:
    """A list or list item that is open."""

    governor: Passage | None
    numbered_list: int | None = None
    first: Passage | None = None
    last: Passage | None = None


class _Builder:
    """Walks the blocks of one file, and tracks the heading or item that governs each."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = with_plain_spaces(source.text)
        self.line_starts = [0, *accumulate([len(line) + 1 for line in source.lines])]
        self.passages: list[Passage] = []
        is_toml = source.location.suffix == ".toml"
        self.frontmatter = (keys_of_toml if is_toml else read_frontmatter)(self.text)
        self.text = prose_of_toml(self.text) if is_toml else self.text
        self.blocks = 0
        self.sections: list[Passage] = []
        self.containers: list[_Container] = []
        self.lead_in: Passage | None = None
        self.tags: list[re.Match[str]] = []

    def build(self) -> Document:
        self._take_frontmatter()
        tokens = _parser().parse(self.text)
        if self._take_markup(tokens):
            tokens = _parser().parse(self.text)
        if max([token.level for token in tokens], default=0) > 2 * DEEPEST_NESTING:
            raise ForwardtestError(f"{self.source.path}: nests deeper than the limit of {DEEPEST_NESTING} levels")
        for position, token in enumerate(tokens):
            if self.tags and token.map:
                self._open_tags_before(self.line_starts[token.map[0]])
            if token.type not in _PASSED_OVER:
                self._visit(token, tokens, position)
        self.passages.sort(key=lambda passage: passage.start)
        for index, passage in enumerate(self.passages):
            passage.index = index
        return Document(self.source, self.passages, self.frontmatter)

    def _add(self, kind: Kind, text: str, start: int, end: int, parent: Passage | None) -> Passage:
        lines = bisect_right(self.line_starts, start), bisect_right(self.line_starts, max(start, end - 1))
        passage = Passage(self.source, kind, text, start, end, *lines, self.blocks, parent)
        passage.list_depth = len(self.containers) // 2
        if parent:
            parent.children.append(passage)
        self.passages.append(passage)
        return passage

    def _blank(self, spans: list[tuple[int, int]]) -> None:
        parts: list[str] = []
        position = 0
        for start, end in sorted(spans):
            parts += self.text[position:start], "\n".join(" " * len(line) for line in self.text[start:end].split("\n"))
            position = end
        self.text = "".join(parts) + self.text[position:]

    def _take_frontmatter(self) -> None:
        for start, end in self.frontmatter.entry_spans:
            self.blocks += 1
            self._add(Kind.FIELD, self.text[start:end], start, end, None)
        self._blank([self.frontmatter.span])

    def _take_markup(self, tokens: list[Token]) -> bool:
        """Lift comments and lone tags out of the text, unless they are in code."""
        if "<!--" not in self.text and not _TAG_LINE.search(self.text):
            return False
        fenced = {line for token in tokens if token.type == "fence" and token.map for line in range(*token.map)}
        lines = self.text.split("\n")
        prose = "\n".join("x" * len(line) if n in fenced else without_code(line) for n, line in enumerate(lines))
        spans = []
        start = prose.find("<!--")
        while start >= 0 and (end := self.text.find("-->", start) + 3) > 2:
            self._add(Kind.COMMENT, self.text[start + 4 : end - 3].strip(), start, end, None)
            spans.append((start, end))
            start = prose.find("<!--", end)
        self._blank(spans)
        tags = _TAG_LINE.finditer(self.text)
        self.tags = [tag for tag in tags if prose[tag.start(1)] == "<"][::-1]
        self._blank([tag.span() for tag in self.tags])
        return bool(spans or self.tags)

    def _open_tags_before(self, offset: int) -> None:
        while self.tags and self.tags[-1].start() < offset:
            tag = self.tags.pop()
            opened = [n for n, section in enumerate(self.sections) if section.language == tag[3]]
            if tag[2] and opened:
                del self.sections[opened[-1] :]
            elif not tag[2] and not tag[1].endswith("/>") and len(self.sections) < DEEPEST_NESTING:
                self.blocks += 1
                passage = self._add(Kind.TAG, tag[1], *tag.span(1), self._section())
                passage.language = tag[3]
                self.sections.append(passage)
            self.lead_in = None

    def _section(self) -> Passage | None:
        return self.sections[-1] if self.sections else None

    def _governor(self, of_paragraph: bool = False) -> Passage | None:
        if self.containers:
            item = self.containers[-1]
            return item.governor if of_paragraph and not self.lead_in else item.last or item.governor
        return self.lead_in or self._section()

    def _visit(self, token: Token, tokens: list[Token], position: int) -> None:
        match token.type:
            case "heading_open":
                self._heading(int(token.tag[1]), tokens[position + 1])
            case "paragraph_open":
                self._paragraph(tokens[position + 1])
            case "bullet_list_open" | "ordered_list_open":
                number = position if token.type == "ordered_list_open" else None
                self.containers.append(_Container(self._governor(), number))
            case "list_item_open":
                self.containers.append(_Container(self.containers[-1].governor, self.containers[-1].numbered_list))
                self.lead_in = None
            case "bullet_list_close" | "ordered_list_close" | "list_item_close":
                self.containers.pop()
                self.lead_in = None
            case "table_open":
                self._table(tokens, position)
            case "fence":
                self._fence(token)

    def _offsets(self, lines: list[str], first_line: int) -> list[int]:
        """Where each line of a block's content starts in the source."""
        offsets = []
        for number, line in enumerate(lines, first_line):
            start, end = self.line_starts[number], self.line_starts[number + 1]
            found = self.text.rfind(line.strip(), start, end)
            offsets.append(max(found, start) - (len(line) - len(line.lstrip())))
        return offsets

    def _heading(self, level: int, inline: Token) -> None:
        assert inline.map
        while self.sections and self.sections[-1].level >= level:
            self.sections.pop()
        self.blocks += 1
        lines = inline.content.split("\n")
        offsets = self._offsets(lines, inline.map[0])
        heading = self._add(Kind.HEADING, inline.content, offsets[0], offsets[-1] + len(lines[-1]), self._section())
        heading.level = level
        self.sections.append(heading)
        self.lead_in = None

    def _paragraph(self, inline: Token) -> None:
        assert inline.map
        if len(inline.content) > LONGEST_PARAGRAPH:
            limit = f"the limit of {LONGEST_PARAGRAPH:,} characters (line {inline.map[0] + 1})"
            raise ForwardtestError(f"{self.source.path}: has a paragraph longer than {limit}")
        self.blocks += 1
        lines = inline.content.split("\n")
        offsets = self._offsets(lines, inline.map[0])
        starts = [0, *accumulate(len(line) + 1 for line in lines)] if lines[1:] else [0]

        def place(offset: int) -> int:
            line = bisect_right(starts, offset) - 1
            return offsets[line] + offset - starts[line]

        parent = self._governor(of_paragraph=True)
        passage = None
        for start, end in sentence_spans(inline.content):
            passage = self._add(Kind.SENTENCE, inline.content[start:end], place(start), place(end - 1) + 1, parent)
            if self.containers:
                item = self.containers[-1]
                passage.numbered_list = None if item.last else item.numbered_list
                if item.first:
                    item.first.item_end = passage
                item.first, item.last = item.first or passage, passage
        self.lead_in = passage if passage and _leads_in(passage.text) else None

    def _table(self, tokens: list[Token], position: int) -> None:
        header = None
        cells: list[str] = []
        while tokens[position].type != "table_close":
            token = tokens[position]
            position += 1
            if token.type == "tr_open" and token.map:
                cells, number = [], token.map[0]
            elif token.type == "inline":
                cells.append(token.content)
            elif token.type == "tr_close":
                self.blocks += 1
                line = self.text[self.line_starts[number] : self.line_starts[number + 1]].rstrip()
                span = (self.line_starts[number] + len(line) - len(line.lstrip()), self.line_starts[number] + len(line))
                text = f" {CELL_BREAK} ".join(cells)
                row = self._add(Kind.ROW if header else Kind.HEADER, text, *span, header or self._governor())
                header = header or row
        self.lead_in = None

    def _fence(self, fence: Token) -> None:
        """One passage a line, nested by indentation."""
        assert fence.map
        governor = self._governor()
        language = (fence.info.lower().split() or [""])[0]
        lines = fence.content.split("\n")[:-1]
        outer: list[tuple[int, Passage]] = []
        for line, offset in zip(lines, self._offsets(lines, fence.map[0] + 1), strict=True):
            if not line.strip():
                continue
            margin = len(line) - len(line.lstrip())
            indent = len(line[:margin].expandtabs(4))
            while outer and (outer[-1][0] >= indent or len(outer) >= DEEPEST_NESTING):
                outer.pop()
            self.blocks += 1
            span = offset + margin, offset + len(line.rstrip())
            passage = self._add(Kind.CODE, line.strip(), *span, outer[-1][1] if outer else governor)
            passage.language, passage.fence = language, lines
            if not outer and _NUMBERED_LINE.match(passage.text):
                passage.numbered_list = -1 - fence.map[0]
            outer.append((indent, passage))
        self.lead_in = None
