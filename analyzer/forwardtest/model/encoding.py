"""Annotations as JSON. A passage is written as its position in the document, with its lines as a check."""

from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from forwardtest.documents.model import Document, Passage
from forwardtest.model.annotations import Annotations


def to_json(annotations: Annotations) -> dict[str, Any]:
    encoded: dict[str, Any] = _encode(annotations)
    return encoded


def from_json(content: dict[str, Any], document: Document) -> Annotations:
    """The annotations that `to_json` wrote for this same document."""
    decoded: Annotations = _decode(content, Annotations, document)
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


_field_types = cache(get_type_hints)


def _decode(content: Any, wanted: Any, document: Document) -> Any:
    container, members = get_origin(wanted), get_args(wanted)
    if container is UnionType:  # only ever `X | None`
        return None if content is None else _decode(content, members[0], document)
    if container:
        return container(_decode(item, members[0], document) for item in content)
    if wanted is Passage:
        return _passage(content, document)
    if isinstance(wanted, type) and is_dataclass(wanted):
        types = _field_types(wanted)
        return wanted(**{name: _decode(item, types[name], document) for name, item in content.items()})
    return wanted(content)


def _passage(place: dict[str, int], document: Document) -> Passage:
    for passage in document.passages[place["index"] : place["index"] + 1]:
        if _encode(passage) == place:
            return passage
    raise ValueError(f"{document.source.path}:{place['line']}: the annotations were made for another text")
