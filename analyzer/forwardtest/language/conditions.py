"""Read a clause as conditions: which subject is in which state."""

from dataclasses import dataclass

from forwardtest.documents.model import Passage
from forwardtest.language.grammar import Form
from forwardtest.language.lexicon import Chart, Lexicon, Match
from forwardtest.language.model import Condition
from forwardtest.sources.data import load_data

UNKNOWN_STATE = "other"
# How many words may lie between a state and its subject.
_REACH_BEFORE, _REACH_AFTER = 12, 5


@dataclass
class TaggedPassage:
    passage: Passage
    chart: Chart
    lexicon: Lexicon

    def text(self, start: int, end: int) -> str:
        words = self.chart.words
        text = self.passage.text[words[start].start : words[end - 1].end] if start < end else ""
        return " ".join(text.replace("`", "").replace("**", "").split())

    def names(self, start: int, end: int) -> tuple[str, ...]:
        """The words that could name something, in the singular."""
        words, names = self.chart.words, []
        while start < end:
            word, last = words[start], start
            # A command such as `check-links` is one name.
            while (word.in_code or word.opens_code) and words[last].is_joined and last + 1 < len(words):
                last += 1
            if last > start:
                names.append(self.passage.text[word.start : words[last].end].lower())
            elif "@nameless" not in self.chart.keys[start] and len(word.text) > 1:
                names.append(word.text if word.in_code or word.text.endswith("ss") else word.text.removesuffix("s"))
            start = last + 1
        return tuple(names)

    def find(self, group: str, start: int, end: int) -> list[Match]:
        return self.chart.find(self.lexicon.groups[group], start, end)


def read_conditions(tagged: TaggedPassage, start: int, end: int, form: Form) -> tuple[list[Condition], list[Condition]]:
    """The conditions under which a clause holds, and those under which it does not."""
    chart = tagged.chart
    opposites = load_data("rules/opposites.yaml")
    subjects = tagged.find("subjects", start, end)
    states = [state for state in tagged.find("states", start, end) if state.end <= end]
    holds, fails = [], []
    for state in states:
        name = state.name[1:]
        if _is_denied(chart, state, start):
            # "No errors" is the good case, so its "otherwise" is the fault.
            fails += [] if name in opposites else [_condition(tagged, name, state, subjects, start, end, form)]
        else:
            holds.append(_condition(tagged, name, state, subjects, start, end, form))
            for opposite in opposites.get(name, ()):
                fails.append(_condition(tagged, opposite, state, subjects, start, end, form))
    if not states and form is not Form.EMBEDDED and start < end:
        # The state is one that the lexicon lacks. A telling subject and response may still identify the fault.
        near = frozenset(subject.name[1:] for subject in subjects)
        is_bare = all(chart.has(position, "@placeholder") for position in range(start, end))
        unknown = Condition(UNKNOWN_STATE, near, frozenset(tagged.names(start, end)), is_bare, form, tagged.passage, tagged.text(start, end))
        holds, fails = [unknown], [unknown]
    return holds, fails


def _is_denied(chart: Chart, state: Match, start: int) -> bool:
    return any(
        chart.has(position, "@denial") and state.start in chart.phrases[position].get("@denial", {position + 1})
        for position in range(max(start, state.start - 6), state.start)
    )


def _condition(
    tagged: TaggedPassage, name: str, state: Match, subjects: list[Match], start: int, end: int, form: Form
) -> Condition:
    chart = tagged.chart
    first, last = max(start, state.start - _REACH_BEFORE), min(end, state.end + _REACH_AFTER)
    if form is Form.EMBEDDED:
        first, last = _noun_phrase(chart, state, start, end)
    is_bare = all(chart.has(position, "@placeholder") for position in range(first, state.start))
    object_end = next((n for n in range(state.end, last) if chart.has(n, "@after-object")), last)
    if not is_bare:  # the subject has been named, so what follows the object is only circumstance
        last = object_end
    is_bare = is_bare and all(chart.has(position, "@placeholder") for position in range(state.end, object_end))
    near = frozenset(subject.name[1:] for subject in subjects if first <= subject.start < last)
    names = frozenset(tagged.names(first, last))
    return Condition(name, near, names, is_bare, form, tagged.passage, tagged.text(start, end))


def _noun_phrase(chart: Chart, state: Match, start: int, end: int) -> tuple[int, int]:
    first = state.start
    while first > max(start, state.start - 7) and not chart.has(first, "@article") and not chart.has(first - 1, ","):
        first -= 1
    return first, min(end, state.end + 3)
