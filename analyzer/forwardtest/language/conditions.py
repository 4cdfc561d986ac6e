"""Read a clause as conditions: which subject is in which state."""

from dataclasses import replace
from itertools import takewhile

from forwardtest.language.grammar import Form
from forwardtest.language.lexicon import Match
from forwardtest.language.model import ADVERSE_STATE, UNKNOWN_STATE, Condition
from forwardtest.language.tagged import TaggedPassage
from forwardtest.sources.data import load_data

# How many words may lie between a state and its subject.
_REACH_BEFORE, _REACH_AFTER = 12, 8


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


def _condition(
    tagged: TaggedPassage, name: str, start: int, end: int, form: Form, state: Match | None = None
) -> Condition:
    chart = tagged.chart
    subjects = tagged.subjects(start, end)
    # In "the glossary fails" the subject is named. In "it fails", "a timeout" and "the call fails" it is not.
    before_state = range(start, state.start if state else end)
    after_state = range(state.end, end) if state else ()
    objects = list(takewhile(lambda position: not chart.has(position, "@after-object"), after_state))
    is_bare = all(chart.has(n, "@placeholder") or n in tagged.in_states for n in (*before_state, *objects))
    return Condition(
        name, subjects, frozenset(tagged.names(start, end)), is_bare, form, tagged.passage, tagged.text(start, end)
    )
