"""What a procedure's steps do that a fault can strike."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.file import File
from forwardtest.graph.steps import Step
from forwardtest.language.grammar import Form
from forwardtest.language.mentions import Mention
from forwardtest.language.reading import Reading
from forwardtest.sources.data import load_data
from forwardtest.sources.lazy import lazy

_SHORT_STEP = 12  # passages
_RECURRING = 5  # passages


@dataclass(eq=False)
class Operation:
    kind: str
    passage: Passage
    step: Step | None
    mention: Mention | None = None  # None: it is only implied
    file: File | None = None

    @property
    def text(self) -> str:
        return self.mention.text if self.mention else ""

    @property
    def names(self) -> tuple[str, ...]:
        return self.mention.names if self.mention else ()

    @lazy
    def context(self) -> tuple[str, ...]:
        """Further words by which a condition may refer to it."""
        if not (self.mention and self.file):
            return ()
        return self.mention.context + _surrounding_names(self.file, self.mention, self.step)


def operations_in(file: File, kind: str, step_of: Callable[[Passage], Step | None]) -> Iterator[Operation]:
    mentions = [mention for mention in file.mentions_of(kind) if _is_performed(file, mention)]
    if kind in _markup("passing-topics") and _is_in_passing(file, mentions):
        return
    for mention in mentions:
        step = step_of(mention.passage)
        if not _jumps_forward(mention, step):
            yield Operation(kind, mention.passage, step, mention, file)


def _markup(key: str) -> Any:
    return load_data("rules/markup.yaml")[key]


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
    if mention.kind == "repeat" and "@user-decides" in file.classes(passage):
        return False  # a loop that waits on the user ends when the user likes
    asides = ("@aside-title" in file.classes(above) for above in passage.ancestors() if above.level != 1)
    return mention.is_ordered and not mention.is_negated and not any(asides)


def _is_in_passing(file: File, mentions: list[Mention]) -> bool:
    places = {mention.passage for mention in mentions}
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
