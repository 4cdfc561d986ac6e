"""An attribute that is computed when first read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

_Value = TypeVar("_Value")


class lazy(Generic[_Value]):
    """`functools.cached_property` takes a lock before Python 3.12, which costs more than most of what it guards."""

    def __init__(self, compute: Callable[[Any], _Value]) -> None:
        self._compute, self._name, self.__doc__ = compute, compute.__name__, compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> _Value:
        if instance is None:
            raise AttributeError(self._name)
        value = self._compute(instance)
        setattr(instance, self._name, value)
        return value
