"""How one passage was read, and what part it plays in each scenario."""

from collections.abc import Sequence
from dataclasses import dataclass

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.language.model import Action, Condition
from forwardtest.simulation.declarations import Declaration
from forwardtest.simulation.fixtures import Fixture
from forwardtest.simulation.gaps import step_title
from forwardtest.simulation.handlers import Matcher
from forwardtest.simulation.machine import rules
from forwardtest.simulation.quoting import place_of
from forwardtest.simulation.results import Quote
from forwardtest.sources.data import load_data
from forwardtest.sources.secrets import mask_secrets


@dataclass(frozen=True)
class PassageExplanation:
    quote: Quote
    facts: list[tuple[str, str]]  # a label, and what was read


def terms() -> dict[str, str]:
    """The other names that a report prints, and what each means."""
    invariants = {name: f"An invariant. Broken when: {one['statement']}" for name, one in rules()["invariants"].items()}
    return invariants | {name: f"A kind of gap. {one['meaning']}" for name, one in load_data("rules/gaps.yaml").items()}


def explain_passage(
    procedure: Procedure, passage: Passage, fixtures: Sequence[Fixture], declarations: Sequence[Declaration]
) -> PassageExplanation:
    reading = procedure.reading_of(passage)
    facts = [
        ("read as", f"{reading.ignored_as}, which gives no instruction" if reading.ignored_as else passage.kind.value)
    ]
    if reading.is_unread:
        facts.append(("unread", "no production of the grammar fits this sentence; try shorter ones"))
    step = step_title(procedure, passage)
    facts.append(("scope", f'step "{step}"' if step else "the whole procedure"))
    for directive in reading.directives:
        facts += [("condition", _condition(condition)) for condition in directive.conditions]
        facts += [("action", _action(procedure, passage, action)) for action in directive.actions]
        if directive.is_foreign:
            facts.append(("not counted", "it is about the software being built, not the agent's run"))
    operations = procedure.operations_among(name[1:] for name in procedure.lexicon.groups["operations"])
    facts += [("operation", f'{op.kind}: "{op.text}"') for op in operations if op.passage is passage]
    serves = [
        line for fixture in fixtures for line in _parts_played(Matcher(procedure, fixture, declarations), passage)
    ]
    facts += [("serves", line) for line in serves or ["no scenario"]]
    return PassageExplanation(
        Quote(**place_of(passage)), [(label, mask_secrets(text)) for label, text in dict.fromkeys(facts)]
    )


def _condition(condition: Condition) -> str:
    subject = "/".join(sorted(condition.subject.classes)) or (
        "the nearest operation" if condition.subject.is_bare else "something else"
    )
    return f'({subject}, {condition.state}), {condition.form}: "{condition.subject.text}"'


def _action(procedure: Procedure, passage: Passage, action: Action) -> str:
    elsewhere = "" if action.passage is passage else f" (line {action.passage.line})"
    return f'{action.actor or procedure.role_at(passage)} {action.force} {action.kind}: "{action.text}"{elsewhere}'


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
