"""What a procedure's steps do that a fault can strike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.library import File
from forwardtest.graph.steps import Step
from forwardtest.language.grammar import Form
from forwardtest.language.model import Mention, Reading
from forwardtest.sources.data import load_data

_SHORT_STEP = 12  # passages
_RECURRING = 5  # passages


@dataclass(frozen=True, eq=False)
class Operation:
    kind: str
    passage: Passage
    step: Step | None
    text: str = ""
    names: tuple[str, ...] = ()
    context: tuple[str, ...] = ()  # further words by which a condition may refer to it


def operations_in(file: File, kinds: frozenset[str], step_of: Callable[[Passage], Step | None]) -> Iterator[Operation]:
    mentions = [mention for mention in file.mentions if f"@{mention.kind}" in kinds and _is_performed(file, mention)]
    in_passing = [topic for topic in _markup("passing-topics") if _is_in_passing(file, mentions, topic)]
    for mention in mentions:
        step = step_of(mention.passage)
        if mention.kind not in in_passing and not _jumps_forward(mention, step):
            context = mention.context + _surrounding_names(file, mention, step)
            yield Operation(mention.kind, mention.passage, step, mention.text, mention.names, context)


def _markup(key: str) -> list[str]:
    return list(load_data("rules/markup.yaml")[key])


def _states_purpose(passage: Passage) -> bool:
    return passage.kind is Kind.FIELD or passage.level == 1


def _is_performed(file: File, mention: Mention) -> bool:
    passage = mention.passage
    if mention.kind in _markup("topics"):
        return not mention.is_negated
    if mention.kind in _markup("purposes"):
        return _states_purpose(passage)
    if passage.kind is Kind.FIELD:
        return not passage.text.startswith("description")
    if mention.kind == "repeat" and "user-decides" in file.classes(passage):
        return False  # a loop that waits on the user ends when the user likes
    is_aside = any("aside-title" in file.classes(above) for above in passage.ancestors() if above.level != 1)
    return mention.is_ordered and not mention.is_negated and not is_aside


def _is_in_passing(file: File, mentions: list[Mention], topic: str) -> bool:
    places = {mention.passage for mention in mentions if mention.kind == topic}
    is_rare = len(places) < _RECURRING and not file.is_short
    return is_rare and not any(map(_states_purpose, places))


def _jumps_forward(mention: Mention, step: Step | None) -> bool:
    """Only a jump back makes a loop."""
    target = mention.text.rpartition(" ")[2]
    is_jump = mention.kind == "repeat" and target.isdecimal() and "step" in mention.text.lower()
    return is_jump and step is not None and step.number.isdecimal() and int(target[:9]) > int(step.number[:9])


def _surrounding_names(file: File, mention: Mention, step: Step | None) -> tuple[str, ...]:
    """A worker or a tool goes by its name. Anything else may go by any word of its sentence, or of a short step."""
    if mention.kind in ("launch", "use-tool"):
        return ()
    own = file.readings[mention.passage.index]
    if not step or not step.holds(own.passage) or step.last_index - step.passage.index >= _SHORT_STEP:
        return own.names
    beside = file.readings[step.passage.index : min(step.last_index, own.passage.index + 1) + 1]
    # A handler must not vouch for its own subject.
    return tuple(name for reading in beside if reading is own or not _is_conditional(reading) for name in reading.names)


def _is_conditional(reading: Reading) -> bool:
    return any(directive.conditions for directive in reading.directives if directive.form is not Form.NONE)
