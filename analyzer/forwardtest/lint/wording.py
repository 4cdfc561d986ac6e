"""The patterns of rules/lint-wording.yaml, and the questions that several checks ask of a passage."""

import re
from functools import cache
from typing import Any

from forwardtest.documents.model import Kind, Passage
from forwardtest.sources.data import load_data


def table(name: str) -> Any:
    return load_data("rules/lint-wording.yaml")[name]


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(table(name), re.IGNORECASE)


def says(name: str, text: str) -> bool:
    return bool(pattern(name).search(" ".join(text.split())))


def prose_of(passage: Passage) -> str:
    return "" if passage.kind is Kind.CODE else re.sub(r"`[^`]*`", "``", passage.text)


def _governors(passage: Passage) -> list[Passage]:
    return [one for one in (passage, *passage.ancestors()) if one.level != 1]


def is_illustration(passage: Passage) -> bool:
    return any(says("illustration", prose_of(one)) for one in _governors(passage))


def is_conditional(passage: Passage) -> bool:
    """Whether it, or anything that leads in to it, has a condition. A nested line of code is taken to have one."""
    is_nested = passage.parent is not None and passage.parent.kind is Kind.CODE
    return is_nested or any(says("conditional", prose_of(one)) for one in _governors(passage))
