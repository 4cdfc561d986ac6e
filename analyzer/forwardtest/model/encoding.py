"""Annotations as JSON. A passage is written as its position in the document, with its lines as a check."""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import partial
from typing import Any

from forwardtest.documents.model import Document, Passage
from forwardtest.model.annotations import Annotations
from forwardtest.sources.records import Decoder


def to_json(annotations: Annotations) -> dict[str, Any]:
    encoded: dict[str, Any] = _encode(annotations)
    return encoded


def from_json(content: dict[str, Any], document: Document) -> Annotations:
    """The annotations that `to_json` wrote for this same document."""
    decoded: Annotations = Decoder({Passage: partial(_passage, document=document)}).decode(content, Annotations)
    return decoded


def _encode(value: Any) -> Any:
    if isinstance(value, Passage):
        return {"index": value.index, "line": value.line, "end_line": value.end_line}
    if is_dataclass(value):
        return {field.name: _encode(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, frozenset):
        return sorted(map(_encode, value))
    if isinstance(value, tuple):
        return list(map(_encode, value))
    return value.value if isinstance(value, Enum) else value


def _passage(place: dict[str, int], document: Document) -> Passage:
    for passage in document.passages[place["index"] : place["index"] + 1]:
        if _encode(passage) == place:
            return passage
    raise ValueError(f"{document.source.path}:{place['line']}: the annotations were made for another text")
