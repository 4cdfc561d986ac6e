"""Passages that only look like instructions: comments, examples, sample output and the product's code."""

import re

from forwardtest.documents.model import Kind, Passage
from forwardtest.reading.rules.reading import Reading
from forwardtest.sources.data import load_data

_LONGEST_PSEUDOCODE = 10  # lines
_DEFINITION = re.compile(r"\s*(?:import|from|def|class|async|with|function|export|describe|it)\b")


def never_read(passage: Passage) -> str | None:
    """Why a passage is no instruction, whatever stands above it."""
    markup = load_data("rules/markup.yaml")
    if passage.kind is Kind.COMMENT or passage.text.startswith("<!--"):
        return "a comment"
    if passage.kind is Kind.FIELD and passage.text.partition(":")[0] not in markup["fields"]:
        return "frontmatter"
    if passage.kind is not Kind.CODE or passage.language in markup["instruction-languages"]:
        return None
    may_be_pseudocode = passage.language in markup["pseudocode-languages"] and len(passage.fence) <= _LONGEST_PSEUDOCODE
    return None if may_be_pseudocode and not any(map(_DEFINITION.match, passage.fence)) else "sample code"


def why_sample(passage: Passage, parent: Reading) -> str | None:
    """Why the passage above makes it no instruction."""
    if parent.ignored_as:
        return parent.ignored_as
    if "@sample" in parent.classes and parent.passage.level != 1:
        return "an example"
    is_output = (
        passage.kind is Kind.CODE and "@output-sample" in parent.classes and parent.passage.kind is not Kind.CODE
    )
    return (
        "sample output"
        if is_output and passage.language not in load_data("rules/markup.yaml")["shell-languages"]
        else None
    )
