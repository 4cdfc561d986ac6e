"""Reviews on disk: one JSON file for each procedure, under .forwardtest/reviews/ in its root."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from forwardtest.documents.model import Document
from forwardtest.reading.review.answers import Answer
from forwardtest.reading.review.questions import Span, last_line, span_of
from forwardtest.sources.discovery import Entry, is_inside
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.fields import Fields, read_json
from forwardtest.sources.files import Source, relative_name, shown_path
from forwardtest.sources.writing import write_atomically

REVIEW_VERSION = 1


@dataclass(frozen=True)
class Answered:
    """One question's answer, with what it was about."""

    answered_by: str
    spans: list[Span]
    scenarios: dict[str, str]  # each with its `definition_key`
    answer: Answer


@dataclass
class StoredReview:
    """The answers for one procedure."""

    source: Source
    parts: list[Answered]

    def is_current(self, documents: Sequence[Document], root: Path) -> bool:
        """Whether its answers are about exactly these files, with every line as it is now."""
        spans = [span for part in self.parts for span in part.spans]
        matched = 0
        for document in documents:
            path, line = relative_name(document.source.location, root), 1
            for span in sorted((span for span in spans if span.path == path), key=lambda span: span.line):
                if span != span_of(document, root, line, span.end_line):
                    return False
                line, matched = span.end_line + 1, matched + 1
            if line != last_line(document) + 1:
                return False
        return matched == len(spans)


def load_review(entry: Entry) -> StoredReview | None:
    location = entry.review_location
    if not os.path.lexists(location):
        return None
    _refuse_links_out(location, entry.review_root)
    source, content = read_json(location)
    fields = Fields(source, content, ("version", "procedure", "parts"), REVIEW_VERSION)
    parts = []
    for part in fields.tables("parts", ("answered_by", "spans", "scenarios", "answer")):
        spans = [
            Span(one.text("path"), one.number("line", 1), one.number("end_line", 1), one.text("sha256"))
            for one in part.tables("spans", ("path", "line", "end_line", "sha256"))
        ]
        scenarios = part.table("scenarios", None)
        keys = {name: scenarios.text(name, "") for name in scenarios.keys}
        parts.append(Answered(part.text("answered_by"), spans, keys, part.table("answer", None).content))
    return StoredReview(source, parts)


def save_review(entry: Entry, parts: Sequence[Answered]) -> Path:
    location = entry.review_location
    _refuse_links_out(location, entry.review_root)
    content = {
        "version": REVIEW_VERSION,
        "procedure": relative_name(entry.location, entry.review_root),
        "parts": list(map(asdict, parts)),
    }
    try:
        location.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ForwardtestError(f"{shown_path(location.parent)}: cannot be made: {error.strerror}") from None
    write_atomically(location, f"{_readable(content)}\n".encode(errors="backslashreplace"))
    return location


def _refuse_links_out(location: Path, root: Path) -> None:
    if not is_inside(location, root / ".forwardtest") or (root / ".forwardtest").is_symlink():
        raise ForwardtestError(f"{shown_path(location)}: is reached through a link that leaves its folder")


def _readable(value: object, depth: int = 0) -> str:
    """JSON with one annotation a line, so that a pull request shows what changed."""
    flat = json.dumps(value, ensure_ascii=False)
    if len(flat) + depth <= 118 or not isinstance(value, dict | list):
        return flat
    pairs = (
        [(f"{json.dumps(key)}: ", item) for key, item in value.items()]
        if isinstance(value, dict)
        else [("", item) for item in value]
    )
    lines = ",\n".join(f"{' ' * (depth + 1)}{key}{_readable(item, depth + 1)}" for key, item in pairs)
    return f"{flat[0]}\n{lines}\n{' ' * depth}{flat[-1]}"
