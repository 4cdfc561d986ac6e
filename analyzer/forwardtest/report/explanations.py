"""How one passage was read, and what part it plays in each scenario."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.fixture import Fixture
from forwardtest.report.gaps import step_title
from forwardtest.report.quoting import place_of
from forwardtest.report.results import Quote
from forwardtest.simulation.machine import rules
from forwardtest.simulation.scope import Matcher
from forwardtest.sources.data import load_data
from forwardtest.sources.secrets import mask_secrets

Line = tuple[str, str]  # a label, and what was read


@dataclass(frozen=True)
class PassageExplanation:
    """What `explain FILE:LINE` prints about one passage."""

    quote: Quote
    facts: list[Line]


def terms() -> dict[str, str]:
    """The other names that a report prints, and what each means."""
    invariants = {name: f"An invariant. Broken when: {one['statement']}" for name, one in rules()["invariants"].items()}
    return invariants | {
        name: f"A kind of gap. {one['meaning']}"
        for name, one in load_data("rules/gaps.yaml").items()
        if "meaning" in one
    }


def explain_passage(
    procedure: Procedure, passage: Passage, fixtures: Sequence[Fixture], kind: Iterable[Line], clauses: Iterable[Line]
) -> PassageExplanation:
    """`kind` and `clauses` are what the reader says of its own parse."""
    step = step_title(procedure, passage)
    lines = [*kind, ("scope", f'step "{step}"' if step else "the whole procedure"), *clauses]
    lines += [("operation", f'{one.kind}: "{one.text}"') for one in procedure.operations if one.passage is passage]
    serves = [part for fixture in fixtures for part in _parts_played(Matcher(procedure, fixture), passage)]
    lines += [("serves", part) for part in serves or ["no scenario"]]
    masked = [(label, mask_secrets(text)) for label, text in dict.fromkeys(lines)]
    return PassageExplanation(Quote(**place_of(passage)), masked)


def _parts_played(matcher: Matcher, passage: Passage) -> list[str]:
    parts = []
    if any(operation.passage is passage for site in matcher.sites for operation in site.operations):
        parts.append(f"{matcher.fixture.id}: the fault can strike here")
    for handler in matcher.handlers:
        if handler.passage is passage or any(action.passage is passage for action in handler.actions):
            lines = ", ".join(str(site.first.passage.line) for site in matcher.sites if site in handler.sites)
            how = " as a catch-all" if handler.is_catch_all else " by declaration" if handler.is_declared else ""
            parts.append(f"{matcher.fixture.id}: responds{how} to the fault at line {lines}")
    return parts
