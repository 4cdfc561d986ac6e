"""How the rules reader parsed a passage, in words for `explain`."""

from collections.abc import Iterator

from forwardtest.documents.model import Passage
from forwardtest.reading.rules.directives import Condition
from forwardtest.reading.rules.reading import Reading
from forwardtest.sources.secrets import mask_secrets


def describe_kind(reading: Reading) -> Iterator[tuple[str, str]]:
    """Labels and their texts."""
    ignored_as = reading.ignored_as
    yield "read as", f"{ignored_as}, which gives no instruction" if ignored_as else reading.passage.kind.value
    if reading.is_unread:
        yield "unread", "no production of the grammar fits this sentence; try shorter ones"


def describe_clauses(reading: Reading, addressee: str) -> Iterator[tuple[str, str]]:
    for directive in reading.directives:
        yield from (("condition", _condition(condition, reading.passage)) for condition in directive.conditions)
        for action in directive.actions:
            words = _shown(action.text, action.passage)
            elsewhere = "" if action.passage is reading.passage else f" (line {action.passage.line})"
            yield ("action", f'{action.actor or addressee} {action.force} {action.kind}: "{words}"{elsewhere}')
        if directive.is_foreign:
            yield "not counted", "it is about the software being built, not the agent's run"


def _shown(words: str, passage: Passage) -> str:
    """Cut out of its sentence, part of a secret is no longer known for one."""
    return words if mask_secrets(passage.text) == passage.text else "…"


def _condition(condition: Condition, passage: Passage) -> str:
    subject = "/".join(sorted(condition.subject.classes)) or (
        "the nearest operation" if condition.subject.is_bare else "something else"
    )
    return f'({subject}, {condition.state}), {condition.form}: "{_shown(condition.subject.text, passage)}"'
