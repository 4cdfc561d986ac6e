"""Read a clause as conditions: which subject is in which state."""

from itertools import takewhile

from forwardtest.model.fixture import ADVERSE_STATE, UNKNOWN_STATE, Form
from forwardtest.reading.rules.chart import Match
from forwardtest.reading.rules.directives import Condition
from forwardtest.reading.rules.tagged import TaggedPassage
from forwardtest.sources.data import load_data
from forwardtest.sources.lazy import lazy

# How many words may lie between a state and its subject.
_REACH_BEFORE, _REACH_AFTER = 12, 8


def read_conditions(tagged: TaggedPassage, start: int, end: int, form: Form) -> tuple[list[Condition], list[Condition]]:
    """The conditions under which a clause holds, and those under which it does not."""
    chart, passage = tagged.chart, tagged.passage
    opposites = load_data("rules/opposites.yaml")
    holds, fails = [], []
    is_good = is_adverse = False
    for state in tagged.find("states", start, end):
        name = state.name[1:]
        if state.end > end + chart.has(end, "@mark"):
            continue
        first, last = max(start, state.start - _REACH_BEFORE), min(end, state.end + _REACH_AFTER)
        condition = Condition(name, _Subject(tagged, first, last, state), form, passage)
        if state.start > start and chart.ends_before(state.start, "@denial"):
            if name not in opposites:  # "no errors" is the good case, so its "otherwise" is the fault
                fails.append(condition)
                is_good |= name in ("failed", "faulted")
        elif name in opposites:
            fails += map(condition.in_state, opposites[name])
            is_good = True
        else:
            holds.append(condition)
            is_adverse |= chart.has(state.start, "@trouble")
    is_adverse |= not fails and chart.any_in(start, end, "@not")
    if start < end:
        # Whether or not the lexicon knows the state, a telling subject and response may identify the fault.
        unknown = Condition(UNKNOWN_STATE, _Subject(tagged, start, end, None), form, passage)
        if is_adverse and not (is_good and not holds):
            holds += unknown, unknown.in_state(ADVERSE_STATE)
        else:
            holds += () if is_good else (unknown,)
            fails += unknown, unknown.in_state(ADVERSE_STATE)
    return holds, fails


class _Subject:
    """The words around a state, which say what is in that state."""

    def __init__(self, tagged: TaggedPassage, start: int, end: int, state: Match | None) -> None:
        self._tagged, self._start, self._end, self._state = tagged, start, end, state

    @lazy
    def text(self) -> str:
        return self._tagged.text(self._start, self._end)

    @lazy
    def classes(self) -> frozenset[str]:
        return self._tagged.subjects(self._start, self._end)

    @lazy
    def names(self) -> frozenset[str]:
        return frozenset(self._tagged.names(self._start, self._end))

    @lazy
    def is_bare(self) -> bool:
        """In "the glossary fails" the subject is named. In "it fails", "a timeout" and "the call fails" it is not."""
        tagged, state, at = self._tagged, self._state, self._tagged.chart.at
        before_state = range(self._start, state.start if state else self._end)
        objects = takewhile(lambda n: "@after-object" not in at[n], range(state.end, self._end) if state else ())
        return all("@placeholder" in at[n] or n in tagged.in_states for n in (*before_state, *objects))
