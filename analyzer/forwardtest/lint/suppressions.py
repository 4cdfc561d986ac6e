"""`<!-- forwardtest: ignore RULE -->` for the next passage, and `ignore-file RULE` for the whole file."""

from dataclasses import dataclass

from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.lint.catalogue import catalogue
from forwardtest.lint.findings import Problem
from forwardtest.simulation.declarations import IGNORE, IGNORE_FILE, read_comments
from forwardtest.sources.errors import unknown_name


@dataclass(eq=False)
class Suppression:
    rule: str
    comment: Passage
    lines: range | None  # None: the whole file

    def covers(self, problem: Problem) -> bool:
        return problem.rule == self.rule and (self.lines is None or problem.span.line in self.lines)


def read_suppressions(document: Document) -> tuple[list[Suppression], list[str]]:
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
    others = [passage for passage in document.passages if passage.kind is not Kind.COMMENT]
    beside = [passage for passage in others if passage.line <= comment.line <= passage.end_line]
    first = next(iter(beside or (passage for passage in others if passage.start > comment.start)), comment)
    block = [p for p in others if p.block == first.block or (p.fence and p.fence is first.fence)] or [first]
    return range(block[0].line, block[-1].end_line + 1)
