"""What a file's steps do that a fault can strike."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import ALWAYS, Confidence, Operation, Step, holding
from forwardtest.model.fixture import Form
from forwardtest.reading.rules.guards import guard_at
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.mentions import Mention
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading
from forwardtest.reading.rules.words import split_words
from forwardtest.sources.data import load_data

_MOST_BEFORE = 8  # orders before an operation that lend it their words
_RECURRING = 5  # passages


def read_operations(
    file: ParsedFile,
    steps: tuple[Step, ...],
    kinds: frozenset[str] | None = None,
    with_context: Collection[str] | None = None,
) -> Iterator[Operation]:
    """Those of some lexicon classes, or of all. The words around one are slow to find, and only matter at a site."""
    kinds = kinds or file.lexicon.groups["operations"]
    readings = [file.readings[position] for position in sorted(file.index.holding(kinds))]
    mentions = [mention for reading in readings for mention in reading.mentions if f"@{mention.kind}" in kinds]
    performed = [mention for mention in mentions if _is_performed(file, mention)]
    passing = _topics_in_passing(file, performed)
    for mention in performed:
        if mention.kind not in passing:
            is_site = with_context is None or mention.kind in with_context
            around = _surrounding_names(file, mention, holding(steps, mention.passage)) if is_site else ()
            yield _operation(file, mention, around)


def _markup(key: str) -> Any:
    return load_data("rules/markup.yaml")[key]


def _operation(file: ParsedFile, mention: Mention, surrounding_names: tuple[str, ...]) -> Operation:
    certain_class = _markup("certain").get(mention.kind)
    is_certain = not certain_class or f"@{certain_class}" in file.classes(mention.passage)
    return Operation(
        passage=mention.passage,
        confidence=Confidence.HIGH if is_certain else Confidence.MEDIUM,
        kind=mention.kind,
        text=mention.text,
        names=mention.names,
        context=mention.context + surrounding_names,
        label=_label(mention, file.lexicon),
        guard=guard_at(file, mention.passage, mention.offset) if mention.kind in _markup("walked") else ALWAYS,
    )


def _states_purpose(passage: Passage) -> bool:
    """It is the file's title or a field of its frontmatter."""
    return passage.kind is Kind.FIELD or passage.level == 1


def _is_performed(file: ParsedFile, mention: Mention) -> bool:
    """Whether the run does it, as opposed to the text forbidding it, supposing it or talking about it."""
    passage = mention.passage
    if mention.kind in _markup("topics"):
        return not mention.is_negated
    if mention.kind in _markup("purposes"):
        return _states_purpose(passage)
    if passage.kind is Kind.FIELD:
        return not passage.text.startswith("description")
    if mention.kind == "repeat" and "@user-decides" in file.classes(passage):
        return False  # a loop that waits on the user ends when the user likes
    return mention.is_ordered and not mention.is_negated and not file.is_aside(passage)


def _topics_in_passing(file: ParsedFile, mentions: list[Mention]) -> set[str]:
    """The topics that the file mentions without being about them: not in its purpose, seldom, and never as an order."""
    places: dict[str, set[Passage]] = defaultdict(set)
    in_earnest = set()
    for mention in (mention for mention in mentions if mention.kind in _markup("passing-topics")):
        places[mention.kind].add(mention.passage)
        is_step = mention.passage.numbered_list is not None and "@order" in file.classes(mention.passage)
        if _states_purpose(mention.passage) or is_step or len(places[mention.kind]) >= _RECURRING:
            in_earnest.add(mention.kind)
    return places.keys() - in_earnest


def _label(mention: Mention, lexicon: Lexicon) -> str:
    if mention.kind == "launch":
        return _worker_label(mention, lexicon)
    if mention.kind == "use-tool" and mention.names:
        known = [name for name in mention.names if lexicon.is_a(name, "@program", "@service")]
        return (known or mention.names)[0]
    return ""


def _worker_label(launch: Mention, lexicon: Lexicon) -> str:
    """What the text calls a worker: "reviewer", "triage subagent", or just "subagent"."""
    words = [word.text for word in split_words(launch.text)][1:]
    if titles := [word for word in words if lexicon.is_a(word, "@role-noun", "@other-model")]:
        return titles[-1].removesuffix("s")
    if titles := [word for word in launch.context if lexicon.is_a(word, "@role-noun")]:
        return titles[0]  # the phrase that marks the launch may end before the title
    nouns = [n for n, word in enumerate(words) if lexicon.is_a(word, "@agent-noun", "agent") and word != "agent"]
    position = nouns[-1] if nouns else len(words) - 1
    noun = words[position].removesuffix("s") if nouns else "subagent"
    modifier = words[position - 1] if position > 0 else ""
    is_named = modifier.removesuffix("s") in launch.names and modifier.isalpha()
    return f"{modifier} {noun if nouns else 'agent'}" if is_named else noun


def _surrounding_names(file: ParsedFile, mention: Mention, step: Step | None) -> tuple[str, ...]:
    """A worker or a tool goes by its name. Anything else may go by a word of its sentence, or of an earlier order."""
    if mention.kind in ("launch", "use-tool"):
        return ()
    own = file.readings[mention.passage.index]
    if not step:
        return own.names
    earlier = (file.readings[index] for index in range(own.passage.index - 1, step.passage.index, -1))
    orders = islice((reading for reading in earlier if "@order" in reading.classes), _MOST_BEFORE)
    following = [
        one
        for one in file.readings[own.passage.index + 1 : own.passage.index + 2]
        if step.holds(one.passage) and ("@order" in one.classes or one.passage.kind is Kind.CODE)
    ]
    beside = dict.fromkeys([file.readings[step.passage.index], *orders, own, *following])
    # A handler must not vouch for its own subject.
    return tuple(name for reading in beside if reading is own or not _is_conditional(reading) for name in reading.names)


def _is_conditional(reading: Reading) -> bool:
    return any(directive.conditions for directive in reading.directives if directive.form is not Form.NONE)
