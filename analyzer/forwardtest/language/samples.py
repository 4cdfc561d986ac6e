"""Passages that only look like instructions: comments, examples, sample output and the product's code."""

import re

from forwardtest.documents.model import Kind, Passage
from forwardtest.language.model import Reading
from forwardtest.sources.data import load_data

_LONGEST_PSEUDOCODE = 10  # lines
_DEFINITION = re.compile(r"\s*(?:import|from|def|class|async|with|function|export|describe|it)\b")


def why_ignored(passage: Passage, parent: Reading | None) -> str | None:
    markup = load_data("rules/markup.yaml")
    if passage.kind is Kind.COMMENT or passage.text.startswith("<!--"):
        return "a comment"
    if passage.kind is Kind.FIELD and passage.text.partition(":")[0] not in markup["fields"]:
        return "frontmatter"
    if parent and parent.ignored_as:
        return parent.ignored_as
    if parent and "sample" in parent.classes and parent.passage.level != 1:
        return "an example"
    if passage.kind is not Kind.CODE or passage.language in markup["shell-languages"]:
        return None
    if parent and "output-sample" in parent.classes and parent.passage.kind is not Kind.CODE:
        return "sample output"
    if passage.language in markup["pseudocode-languages"]:
        is_pseudocode = len(passage.fence) <= _LONGEST_PSEUDOCODE and not any(map(_DEFINITION.match, passage.fence))
        return None if is_pseudocode else "sample code"
    return None if passage.language in markup["instruction-languages"] else "sample code"
