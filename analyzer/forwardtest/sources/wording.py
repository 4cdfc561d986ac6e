"""Small pieces of English that messages share."""

from collections.abc import Iterable
from difflib import get_close_matches


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def unknown_name(kind: str, name: object, valid: Iterable[str]) -> str:
    """Describe a typo, with the nearest valid name."""
    nearest = get_close_matches(str(name).lower(), sorted(valid), n=1, cutoff=0)
    hint = f"; did you mean '{nearest[0]}'?" if nearest else ""
    return f"unknown {kind} '{name}'{hint}"
