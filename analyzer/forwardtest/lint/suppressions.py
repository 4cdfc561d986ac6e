"""`<!-- forwardtest: ignore RULE -->` for the next passage, and `ignore-file RULE` for the whole file."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.lint.catalogue import catalogue
from forwardtest.lint.findings import Problem
from forwardtest.reading.corrections import IGNORE, IGNORE_FILE, read_comments
from forwardtest.sources.wording import unknown_name


@dataclass(eq=False)
class Suppression:
    """A comment that silences one rule."""

    rule: str
    comment: Passage
    lines: range | None  # None: the whole file


class Suppressions:
    """The comments in one file that silence rules."""

    def __init__(self, document: Document) -> None:
        self.all, self.errors = _read(document)
        self._at: dict[tuple[str, int | None], list[Suppression]] = defaultdict(list)
        for one in self.all:
            for line in [None] if one.lines is None else one.lines:
                self._at[one.rule, line].append(one)

    def covering(self, problem: Problem) -> list[Suppression]:
        return self._at[problem.rule, None] + self._at[problem.rule, problem.span.line]


def _read(document: Document) -> tuple[list[Suppression], list[str]]:
    suppressions, errors = [], []
    for comment, verb, names, _ in read_comments(document):
        for rule in names if verb in (IGNORE, IGNORE_FILE) else ():
            if rule in catalogue():
                suppressions.append(Suppression(rule, comment, _lines(document, comment) if verb == IGNORE else None))
            else:
                errors.append(f"{document.source.path}:{comment.line}: {unknown_name('rule', rule, catalogue())}")
    return suppressions, errors


def _lines(document: Document, comment: Passage) -> range:
    """The paragraph that the comment ends a line of, else the next paragraph, row, heading or fence."""

    def others(start: int, step: int) -> Iterator[Passage]:
        onwards = map(document.passages.__getitem__, range(start, len(document.passages) if step > 0 else -1, step))
        return (passage for passage in onwards if passage.kind is not Kind.COMMENT)

    before = next(others(comment.index, -1), None)
    first = before if before and before.end_line >= comment.line else next(others(comment.index, 1), comment)

    def is_of_block(passage: Passage) -> bool:
        return passage.block == first.block or (bool(passage.fence) and passage.fence is first.fence)

    start, end = ([first, *takewhile(is_of_block, others(first.index, step))][-1] for step in (-1, 1))
    return range(start.line, end.end_line + 1)
