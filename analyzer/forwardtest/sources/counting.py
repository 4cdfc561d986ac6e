"""Tell new things from known ones, where one thing may occur several times."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

_Item = TypeVar("_Item")


def beyond(known: Iterable[Hashable], items: Iterable[_Item], key: Callable[[_Item], Hashable]) -> list[_Item]:
    """The items that are left when each known key has excused one of them."""
    allowed, new = Counter(known), []
    for item in items:
        allowed[key(item)] -= 1
        if allowed[key(item)] < 0:
            new.append(item)
    return new
