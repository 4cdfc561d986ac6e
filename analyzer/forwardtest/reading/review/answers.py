"""Check a model's answer against the text that it was asked about."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from forwardtest.documents.model import Document, Passage
from forwardtest.documents.quotations import bare_words, passages_quoted
from forwardtest.reading.review.questions import Span, answer_schema
from forwardtest.sources.secrets import mask_lines

Answer = dict[str, Any]
_MOST_REASONS = 12
_REACH = 6  # lines from the one cited, over which a quotation may run


class Refusal(Exception):
    """Why an answer cannot be used."""


def parse_answer(text: str) -> Answer:
    """A model that has no structured output often puts its JSON in a fence, or says something first."""
    start = re.search(r'\{\s*"', text)
    try:
        answer: Answer = json.JSONDecoder().raw_decode(text, start.start() if start else 0)[0]
    except (ValueError, RecursionError) as error:
        raise Refusal(f"it is not valid JSON: {error}") from None
    return answer


class Citations:
    """Finds the passages that an answer cites, among the spans that it was asked about."""

    def __init__(self, spans: Sequence[Span], documents: Mapping[str, Document]) -> None:
        self._spans, self._documents = spans, documents

    def passage(self, cited: Mapping[str, Any], file: int) -> Passage:
        line, quote = cited["line"], cited["quote"]
        if not 1 <= file <= len(self._spans):
            raise Refusal(f"there is no file {file}")
        span = self._spans[file - 1]
        if not span.line <= line <= span.end_line:
            raise Refusal(f"line {line} is not among the lines of file {file} ({span.path})")
        document = self._documents[span.path]
        near = [one for one in document.passages if one.end_line >= line and one.line <= line + _REACH]
        words = re.sub(r"^\W*\d+[.)]\s", "", quote)  # a list's number is no part of its item
        for passage in passages_quoted(near, words):
            if passage.line <= line:
                return passage
        # Some lines are in no passage, such as those after a blank one in a long field of the frontmatter.
        before = [one for one in document.passages if one.line <= line]
        if before and bare_words(words) and bare_words(words) in bare_words(*mask_lines(document.source, line, line)):
            return before[-1]
        problem = "is not on" if bare_words(quote) else "has no words to find on"
        raise Refusal(f"{quote[:80]!r} {problem} line {line} of file {file} ({span.path})")

    def action_passage(self, action: Mapping[str, Any], handler: Mapping[str, Any]) -> Passage:
        cited = (
            {"line": action.get("line") or handler["line"], "quote": action["quote"]}
            if action.get("quote")
            else handler
        )
        return self.passage(cited, handler.get("file", 1))


def check_answer(answer: object, scenarios: Sequence[str], citations: Citations) -> None:
    """Raises a `Refusal` with each reason. One bad annotation refuses them all: to drop it could turn a verdict."""
    from jsonschema import Draft7Validator  # slow to import

    errors = Draft7Validator(answer_schema(scenarios)).iter_errors(answer)
    reasons = [f"{error.json_path}: {error.message[:160]}" for error in errors]
    if not reasons and isinstance(answer, dict):
        reasons = [*_coverage_problems(answer, scenarios), *_citation_problems(answer, citations)]
    if reasons:
        more = [f"and {len(reasons) - _MOST_REASONS} more"] * (len(reasons) > _MOST_REASONS)
        raise Refusal("; ".join(reasons[:_MOST_REASONS] + more))


def _coverage_problems(answer: Answer, scenarios: Sequence[str]) -> Iterator[str]:
    marked = Counter(entry["scenario"] for entry in answer["scenarios"])
    if missing := [name for name in scenarios if name not in marked and name not in answer["no_sites"]]:
        yield f"it says nothing of {', '.join(missing)}"
    for entry in answer["scenarios"]:
        name = entry["scenario"]
        if marked[name] > 1 or (entry["sites"] and name in answer["no_sites"]):
            yield f"{name} is listed twice"
        covered = (number for handler in entry.get("handlers", ()) for number in handler.get("covers", ()))
        yield from (
            f"{name}: there is no site {one} to cover" for one in covered if not 1 <= one <= len(entry["sites"])
        )


def _citation_problems(answer: Answer, citations: Citations) -> Iterator[str]:
    for entry in answer["scenarios"]:
        for cited in (*entry["sites"], *entry.get("handlers", ()), *entry.get("related", ())):
            try:
                citations.passage(cited, cited.get("file", 1))
                for action in cited.get("actions", ()):
                    citations.action_passage(action, cited)
            except Refusal as refusal:
                yield f"{entry['scenario']}: {refusal}"
