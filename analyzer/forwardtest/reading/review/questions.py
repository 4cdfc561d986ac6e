"""Cut a procedure into questions, each with numbered text and all that is needed to answer it."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forwardtest.documents.model import Document
from forwardtest.model.fixture import Fixture
from forwardtest.sources.data import data_path, load_data
from forwardtest.sources.files import relative_name
from forwardtest.sources.secrets import mask_lines

DEFAULT_SIZE = 80_000  # characters of the user's text in one question


@dataclass(frozen=True)
class Span:
    """Some lines of one file. An answer holds for as long as they are unchanged."""

    path: str  # from the root
    line: int
    end_line: int
    sha256: str


@dataclass(frozen=True)
class Excerpt:
    """A span as a question shows it."""

    span: Span
    is_inherited: bool
    lines: list[str]  # with secrets masked


@dataclass(frozen=True)
class Question:
    """One part of a procedure, and the scenarios to read it for."""

    part: int  # from 1
    parts: int
    excerpts: list[Excerpt]
    fixtures: Sequence[Fixture]

    @property
    def spans(self) -> list[Span]:
        return [excerpt.span for excerpt in self.excerpts]

    @property
    def scenarios(self) -> dict[str, str]:
        return {fixture.id: definition_key(fixture) for fixture in self.fixtures}

    @property
    def key(self) -> str:
        """Changes with the text and with the scenarios."""
        return _sha256(repr((self.spans, self.scenarios)))[:16]


def definition_key(fixture: Fixture) -> str:
    """An answer about a user's own fault holds only for the words that defined it. Ours may be reworded freely."""
    return _sha256(f"{fixture.can_arise_when}\n{fixture.handled_when}")[:12] if fixture.is_plain else ""


def span_of(document: Document, root: Path, line: int, end_line: int) -> Span:
    """Its hash is of the text, so that a checkout with other line ends has the same."""
    text = "\n".join(document.source.lines[line - 1 : end_line])
    return Span(relative_name(document.source.location, root), line, end_line, _sha256(text))


def last_line(document: Document) -> int:
    return document.source.text.rstrip().count("\n") + 1


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def questions_for(
    own: Sequence[Document], inherited: Sequence[Document], root: Path, fixtures: Sequence[Fixture], size: int
) -> list[Question]:
    """Every line is in exactly one of them. A file is cut only if it is longer than `size` by itself."""
    parts: list[list[Excerpt]] = [[]]
    used = 0
    for document in (*own, *inherited):
        for line, end_line in _pieces(document, size):
            lines = mask_lines(document.source, line, end_line)
            length = sum(map(len, lines)) + len(lines)
            if used and used + length > size:
                parts.append([])
                used = 0
            parts[-1].append(Excerpt(span_of(document, root, line, end_line), document in inherited, lines))
            used += length
    return [Question(number, len(parts), excerpts, fixtures) for number, excerpts in enumerate(parts, 1)]


def _pieces(document: Document, size: int) -> Iterator[tuple[int, int]]:
    """Cut before a heading where there is one in the later half of a piece, else before any line."""
    headings = {passage.line for passage in document.passages if passage.level}
    first, used, heading = 1, 0, None
    lines = document.source.lines[: last_line(document)]
    for number, line in enumerate(lines, 1):
        heading = number if number in headings and used > size // 2 else heading
        if used + len(line) >= size and number > first:
            cut = heading or number
            yield first, cut - 1
            first, used, heading = cut, sum(len(one) + 1 for one in lines[cut - 1 : number - 1]), None
        used += len(line) + 1
    yield first, len(lines)


def answer_schema(scenarios: Sequence[str], is_strict: bool = False) -> dict[str, Any]:
    """With `is_strict`, every key is required, as the structured output of some hosts demands."""
    schema: dict[str, Any] = json.loads(data_path("reports/review-answer.schema.json").read_text(encoding="utf-8"))
    vocabulary = load_data("rules/review.yaml")
    listed = {
        "scenario": list(scenarios),
        "no_sites": list(scenarios),
        "do": list(vocabulary["actions"]),
        "on": list(vocabulary["targets"]),
    }

    def complete(node: dict[str, Any], name: str) -> None:
        if node["type"] == "string" and name in listed:
            node["enum"] = listed[name]
        if node["type"] == "array":
            complete(node["items"], name)
        if node["type"] == "object":
            node["additionalProperties"] = False
            node["required"] = list(node["properties"]) if is_strict else node["required"]
            for key, child in node["properties"].items():
                complete(child, key)

    complete(schema, "")
    return schema
