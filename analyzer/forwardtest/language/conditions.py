"""Read a clause as conditions: which subject is in which state."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from forwardtest.documents.model import Passage
from forwardtest.language.grammar import Form
from forwardtest.language.lexicon import Chart, Lexicon, Match
from forwardtest.language.model import Condition
from forwardtest.sources.data import load_data

# Any state that is not a good one, and any state that is plainly a bad one.
UNKNOWN_STATE, ADVERSE_STATE = "other", "adverse"
# How many words may lie between a state and its subject.
_REACH_BEFORE, _REACH_AFTER = 12, 8


@dataclass
class TaggedPassage:
    passage: Passage
    chart: Chart
    lexicon: Lexicon

    def text(self, start: int, end: int) -> str:
        words = self.chart.words
        text = self.passage.text[words[start].start : max(word.end for word in words[start:end])] if start < end else ""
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
                names.append(word.text if word.text.endswith("ss") else word.text.removesuffix("s"))
            if "@path" in self.chart.keys[start]:  # `recipe.toml` is "the recipe"
                stem = word.text.rpartition("/")[2].partition(".")[0]
                names += [part.removesuffix("s") for part in stem.replace("_", "-").split("-") if len(part) > 2]
            start = last + 1
        return tuple(names)

    @cached_property
    def in_states(self) -> set[int]:
        """The first and last words of each state."""
        return {n for state in self.find("states", 0, len(self.chart.words)) for n in (state.start, state.end - 1)}

    def find(self, group: str, start: int, end: int) -> list[Match]:
        return self.chart.find(self.lexicon.groups[group], start, end)


def read_conditions(tagged: TaggedPassage, start: int, end: int, form: Form) -> tuple[list[Condition], list[Condition]]:
    """The conditions under which a clause holds, and those under which it does not."""
    chart = tagged.chart
    opposites = load_data("rules/opposites.yaml")
    holds, fails = [], []
    is_good = is_adverse = False
    for state in tagged.find("states", start, end):
        name = state.name[1:]
        if state.end > end + chart.has(end, "@mark"):
            continue
        first, last = max(start, state.start - _REACH_BEFORE), min(end, state.end + _REACH_AFTER)
        condition = _condition(tagged, name, first, last, form, state)
        if state.start > start and chart.ends_before(state.start, "@denial"):
            if name not in opposites:  # "no errors" is the good case, so its "otherwise" is the fault
                fails.append(condition)
                is_good |= name in ("failed", "faulted")
        elif name in opposites:
            fails += [replace(condition, state=opposite) for opposite in opposites[name]]
            is_good = True
        else:
            holds.append(condition)
            is_adverse |= chart.has(state.start, "@trouble")
    is_adverse |= chart.any_in(start, end, "@not") and not fails
    if start < end:
        # Whether or not the lexicon knows the state, a telling subject and response may identify the fault.
        unknown = _condition(tagged, UNKNOWN_STATE, start, end, form)
        if is_adverse and not (is_good and not holds):
            holds += [unknown, replace(unknown, state=ADVERSE_STATE)]
        elif is_good:
            fails += [unknown, replace(unknown, state=ADVERSE_STATE)]
        else:
            holds.append(unknown)
            fails += [unknown, replace(unknown, state=ADVERSE_STATE)]
    return holds, fails


def _condition(tagged: TaggedPassage, name: str, start: int, end: int, form: Form, state: Match | None = None) -> Condition:
    chart = tagged.chart
    subjects = frozenset(subject.name[1:] for subject in tagged.find("subjects", start, end))
    # In "the glossary fails" the subject is named. In "it fails", "a timeout" and "the call fails" it is not.
    before_state = range(start, state.start if state else end)
    after_state = range(state.end, end) if state else ()
    objects = list(takewhile(lambda position: not chart.has(position, "@after-object"), after_state))
    is_bare = all(chart.has(n, "@placeholder") or n in tagged.in_states for n in (*before_state, *objects))
    return Condition(name, subjects, frozenset(tagged.names(start, end)), is_bare, form, tagged.passage, tagged.text(start, end))
