"""How sure a result is, and whose reading it rests on."""

from collections.abc import Iterable

from forwardtest.model.annotations import READERS, RULES, Confidence


def confidence_of(is_sure: bool) -> str:
    return (Confidence.HIGH if is_sure else Confidence.MEDIUM).value


def last_reader(readers: Iterable[str]) -> str:
    """The one that overrules the others."""
    return max(readers, key=READERS.index, default=RULES)
