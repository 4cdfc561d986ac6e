"""Dataclasses from their JSON, by their type annotations."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

Decode = Callable[[Any], Any]


class Decoder:
    """Works out once how to decode each type, since a large run decodes a million values."""

    def __init__(self, special: Mapping[type, Decode] | None = None) -> None:
        """`special` says how to decode the types that are not written as their fields."""
        self._known: dict[Any, Decode] = dict((special or {}).items())

    def decode(self, content: Any, wanted: Any) -> Any:
        return self._of(wanted)(content)

    def _of(self, wanted: Any) -> Decode:
        if wanted not in self._known:
            self._known[wanted] = lambda content: self._known[wanted](content)  # for a type that holds itself
            self._known[wanted] = self._build(wanted)
        return self._known[wanted]

    def _build(self, wanted: Any) -> Decode:
        container, members = get_origin(wanted), [self._of(one) for one in get_args(wanted) if one is not Ellipsis]
        if container is UnionType:  # only ever `X | None`
            return lambda content: None if content is None else members[0](content)
        if container is dict:
            return lambda content: {key: members[1](item) for key, item in content.items()}
        if container is tuple and len(members) > 1:
            return lambda content: tuple(decode(item) for decode, item in zip(members, content, strict=True))
        if container:
            return lambda content: container(map(members[0], content))
        if isinstance(wanted, type) and is_dataclass(wanted):
            fields = {name: self._of(hint) for name, hint in get_type_hints(wanted).items()}
            return lambda content: wanted(**{name: fields[name](item) for name, item in content.items()})
        return wanted  # type: ignore[no-any-return]
