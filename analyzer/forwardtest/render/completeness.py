"""The lines with which every report opens when it does not cover the whole instruction set."""

from collections.abc import Sequence

from forwardtest.report.completeness import Unresolved
from forwardtest.sources.wording import count

_MOST_LISTED = 10


def incomplete_notice(unresolved: Sequence[Unresolved], is_complete: bool = True, in_full: bool = False) -> list[str]:
    """A headline, each hand-off, and each distinct suggestion. Empty for a complete report."""
    if not unresolved:
        return [] if is_complete else ["Incomplete: some files could not be read or understood."]
    listed = unresolved if in_full else unresolved[:_MOST_LISTED]
    lines = [f"Incomplete: {count(len(unresolved), 'hand-off')} could not be followed, so that work was not examined."]
    for position, one in enumerate(listed):
        is_new = all(
            one.suggestion != earlier.suggestion for earlier in listed[max(0, position - _MOST_LISTED) : position]
        )
        lines.append(f"{one.path}:{one.line}: {one.target} ({one.reason}). {one.suggestion * is_new}".rstrip())
    if left_out := len(unresolved) - len(listed):
        lines.append(f"And {left_out} more, which `probe --format json` lists.")
    return [*lines, "These settings go in forwardtest.toml."]
