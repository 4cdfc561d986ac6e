"""The numbers in "at most three attempts" and "within ten minutes"."""

from collections.abc import Iterator
from dataclasses import dataclass

from forwardtest.documents.model import Passage
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.reading import Reading
from forwardtest.reading.rules.words import split_words
from forwardtest.sources.data import load_data

ATTEMPTS, SECONDS = "attempts", "seconds"
_LIMITING_STATES = ("exhausted", "timed", "silent")
_REACH = 2  # words from a number to its unit


@dataclass(frozen=True)
class Limit:
    """A bound on attempts or on time."""

    unit: str
    most: int  # attempts include the first
    passage: Passage


def limits_in(reading: Reading, lexicon: Lexicon) -> Iterator[Limit]:
    conditions = [condition for directive in reading.directives for condition in directive.conditions]
    is_bound = any(mention.kind in ("bound", "deadline") and not mention.is_negated for mention in reading.mentions)
    if not (is_bound or any(condition.state in _LIMITING_STATES for condition in conditions)):
        return
    forms = load_data("rules/word-forms.yaml")
    words = [word.text for word in split_words(reading.passage.text) if not word.in_code]
    for position, word in enumerate(words):
        number = forms["numbers"].get(word, word)
        if not number.isdecimal() or words[position - 1 : position] in (["every"], ["step"], ["at"]):
            continue
        most, following = int(number[:9]), words[position + 1 : position + 1 + _REACH]
        stems = [lexicon.stem(unit) for unit in following]
        if scale := next((forms["seconds"][stem] for stem in stems if stem in forms["seconds"]), None):
            yield Limit(SECONDS, most * int(scale), reading.passage)
        elif (word in ("once", "twice") and position) or any(lexicon.is_a(unit, "@try-unit") for unit in following):
            is_whole = not set(stems).isdisjoint(forms["whole-attempts"])
            is_on_top = not is_whole and "@further-try" in reading.classes
            yield Limit(ATTEMPTS, most + is_on_top, reading.passage)
