"""What a check hands in, and what the report hands out."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from forwardtest.documents.model import Passage
from forwardtest.report.completeness import FileIdentity, Unresolved
from forwardtest.sources.files import Source

SCHEMA_VERSION = 1


class Span(NamedTuple):
    """Some lines of a file."""

    source: Source
    line: int
    end_line: int


def span_of(passage: Passage) -> Span:
    return Span(passage.source, passage.line, passage.end_line)


class Edit(NamedTuple):
    """A mechanical repair within one line."""

    line: int
    old: str
    new: str


@dataclass(frozen=True)
class Problem:
    """What a check found, before settings and suppressions apply."""

    rule: str
    span: Span
    message: str
    related: tuple[tuple[Span, str], ...] = ()
    hint: str = ""  # in place of the rule's general fix
    severity: str | None = None  # in place of the rule's own, where the case is doubtful or minor
    edit: Edit | None = None


@dataclass(frozen=True, kw_only=True)
class Place:
    """Some lines of a file, as a report shows them."""

    path: str
    line: int
    end_line: int
    end_column: int  # after the last character of `end_line`
    real_path: str  # with symlinks resolved
    message: str
    excerpt: list[str]  # its first lines, with secrets masked


@dataclass(frozen=True, kw_only=True)
class Finding(Place):
    """A problem, as a report shows it."""

    rule: str
    severity: str
    hint: str
    related: list[Place]
    fingerprint: str  # the same wherever in its file the text moves to
    fixable: bool


@dataclass
class LintReport:
    """The result of `forwardtest.lint`."""

    findings: list[Finding]
    files: list[FileIdentity]
    hidden_notes: int = 0
    suppressed: int = 0
    baselined: int = 0
    notices: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    complete: bool = True  # everything that work is handed to was found, read and understood
    unresolved: list[Unresolved] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """The report as `lint --format json` prints it."""
        return {"schema": SCHEMA_VERSION, **asdict(self)}
