"""The lines with which every report opens when it does not cover the whole instruction set."""

from collections import defaultdict
from collections.abc import Sequence

from forwardtest.report.completeness import Unresolved
from forwardtest.sources.wording import count

_MOST_LISTED = 10


def incomplete_notice(unresolved: Sequence[Unresolved], is_complete: bool = True, in_full: bool = False) -> list[str]:
    """A headline, each target with its callers, and each distinct suggestion. Empty for a complete report."""
    if not unresolved:
        return [] if is_complete else ["Incomplete: some files could not be read or understood."]
    alike: dict[tuple[str, str], list[Unresolved]] = defaultdict(list)
    for one in unresolved if in_full else unresolved[:_MOST_LISTED]:
        alike[one.target, one.reason].append(one)
    lines = [f"Incomplete: {count(len(unresolved), 'hand-off')} could not be followed, so that work was not examined."]
    suggested = set()
    for (target, reason), group in alike.items():
        places, suggestion = ", ".join(f"{one.path}:{one.line}" for one in group), group[0].suggestion
        lines.append(f"{places}: {target} ({reason})." + ("" if suggestion in suggested else f" {suggestion}"))
        suggested.add(suggestion)
    if left_out := len(unresolved) - sum(map(len, alike.values())):
        lines.append(f"And {left_out} more, which `probe --format json` lists.")
    return [*lines, "These settings go in forwardtest.toml."]
