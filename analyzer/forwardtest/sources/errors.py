"""The one error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class ForwardtestError(Exception):
    """Bad usage or bad input. The message is one line that names the file and the cause."""


def unknown_name(kind: str, name: object, valid: Iterable[str]) -> str:
    """Describe a typo, with the nearest valid name."""
    nearest = get_close_matches(str(name).lower(), sorted(valid), n=1, cutoff=0)
    hint = f"; did you mean '{nearest[0]}'?" if nearest else ""
    return f"unknown {kind} '{name}'{hint}"
