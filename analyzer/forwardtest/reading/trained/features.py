"""The words and word classes of each passage, as the numbers that the linear models weigh."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import Annotations
from forwardtest.model.fixture import UNKNOWN_STATE
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading

_WORD = re.compile(r"[a-z]+|\d+|[│:→?$]|->|\|\||--")
_STEM, _MOST_WORDS, _MOST_ABOVE = 6, 120, 12  # letters; words of a passage; words of a title
_TELLING_GROUPS = (
    "states",
    "actions",
    "operations",
    "safeguards",
    "shortcuts",
    "remarks",
    "subjects",
    "layout",
    "flow",
)


def passage_features(file: ParsedFile, rules: Annotations) -> tuple[NDArray[np.uint32], NDArray[np.int64]]:
    """The features of all the passages end to end, and where each passage's start. Each has at least one."""
    telling = frozenset[str]().union(*(file.lexicon.groups[group] for group in _TELLING_GROUPS))
    stems = [_stems(reading.passage.text) for reading in file.readings]
    performed: dict[Passage, list[str]] = {}
    for operation in rules.operations:
        performed.setdefault(operation.passage, []).append(f"does {operation.kind}")
    rows = []
    for reading, own in zip(file.readings, stems, strict=True):
        passage = reading.passage
        names = [f"kind {passage.kind} {reading.ignored_as}", *own, *map(" ".join, pairwise(["^", *own]))]
        names += chain(telling.intersection(reading.classes), performed.get(passage, ()), _parse_features(reading))
        names += _surroundings(passage, stems)
        rows.append(set(map(crc32, map(str.encode, names))))
    starts = np.cumsum([0, *map(len, rows)])
    return np.fromiter(chain.from_iterable(rows), np.uint32, starts[-1]), starts[:-1]


def _stems(text: str) -> list[str]:
    words = _WORD.findall(text[: 12 * _MOST_WORDS].lower())[:_MOST_WORDS]
    return ["0" if word.isdigit() else word[:_STEM] for word in words]


def _surroundings(passage: Passage, stems: list[list[str]]) -> Iterator[str]:
    """The words of its heading, and of the lead-in or table header above it."""
    heading, parent = passage.heading(), passage.parent
    if heading and heading.level > 1:
        yield from (f"h {stem}" for stem in stems[heading.index][:_MOST_ABOVE])
    if parent and parent is not heading:
        yield from (f"l {stem}" for stem in stems[parent.index][:_MOST_ABOVE])


def _parse_features(reading: Reading) -> Iterator[str]:
    """What a bag of words cannot see: which words are a condition, which are ordered and which are forbidden."""
    if reading.passage.kind is Kind.FIELD:
        return
    for role, text in reading.clause_texts():
        yield from (f"{role} {stem}" for stem in _stems(text)[:_MOST_ABOVE])
    for directive in reading.alone:
        states = {condition.state for condition in directive.conditions} - {UNKNOWN_STATE}
        kinds = [f"not {one.kind}" if one.is_ban else one.kind for one in directive.stated if one.is_told]
        yield f"form {directive.form} {bool(kinds)} {directive.is_foreign}"
        yield from (f"state {state}" for state in states)
        yield from (f"told {kind}" for kind in kinds)
        yield from (f"told {first} {second}" for first, second in pairwise(kinds))
        yield from (f"then {state} {kind}" for state in states for kind in kinds)
