"""Which passages could say a thing, judged by their words alone, so that the rest need not be parsed.

Each answer may hold too much, and never too little: tests/test_reading.py checks that against a full parse.
"""

from collections import defaultdict
from collections.abc import Iterable, Set
from functools import cache
from itertools import accumulate

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.fixture import ADVERSE_STATE, UNKNOWN_STATE, Form
from forwardtest.reading.rules.cases import may_be_title, may_list_cases
from forwardtest.reading.rules.clauses import MAY_GUARD
from forwardtest.reading.rules.embedded import may_embed
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.neighbours import ANSWERS
from forwardtest.reading.rules.reading import Reading
from forwardtest.reading.rules.responses import MOST_FOLLOWING, MOST_GOVERNED
from forwardtest.sources.data import load_data
from forwardtest.sources.lazy import lazy

# Besides its own class, what can give a state or an action.
_SOURCES = {
    ADVERSE_STATE: ("@trouble", "@not", "@unless", "@until"),
    "hold": ("@unless", "@until"),
    "insist": ("@even-if",),
    "jump": ("@goes-to",),
}
_HEADER_SOURCES = {
    "failed": "@exit-status",
    "exhausted": "@try-unit",
    "interrupted": "@interrupted",
    "existing": "@existing",
}
_FORM_MARKS = {Form.LABEL: ("@leads",), Form.OTHERWISE: ("@else",), Form.UNLESS: ("@unless",), Form.UNTIL: ("@until",)}


@cache
def _sources(name: str) -> tuple[str, ...]:
    opposed = (f"@{good}" for good, faults in load_data("rules/opposites.yaml").items() if name in faults)
    return f"@{name}", *opposed, *_SOURCES.get(name, ())


@cache
def _state_sources(states: frozenset[str]) -> list[str]:
    return [*ANSWERS, *(name for state in states for name in _sources(state))]


class Index:
    """The passages of one file, by the word classes that they hold."""

    def __init__(self, readings: list[Reading], lexicon: Lexicon) -> None:
        self._readings = readings
        self._places: dict[str, list[int]] = defaultdict(list)
        self._in_form: dict[str, set[int]] = {}
        self._in_forms: dict[frozenset[str], set[int]] = {}
        self._answered_by: dict[str, set[int]] = {}
        for position, reading in enumerate(readings):
            if reading.as_case is not None and not reading.ignored_as:
                as_case = reading.as_case.chart.present
                for name in lexicon.telling & (as_case if as_case is reading.classes else as_case | reading.classes):
                    self._places[name].append(position)

    def holding(self, names: Iterable[str]) -> set[int]:
        """The passages with a word or phrase in any of these classes of `Lexicon.telling`."""
        return set().union(*[self._places[name] for name in names if name in self._places])

    def describing(self, states: Set[str], forms: Set[str], responses: Set[str]) -> set[int]:
        """Those that could have a condition in one of the states and forms, with one of the responses if any."""
        found: set[int] | None = None
        if UNKNOWN_STATE not in states and not (ADVERSE_STATE in states and Form.OPTIONAL in forms):
            found = self.holding(_state_sources(frozenset(states)))
            headers = self.holding([_HEADER_SOURCES[state] for state in _HEADER_SOURCES.keys() & states])
            found.update(
                row.index for n in headers if (p := self._passage(n)).kind is Kind.HEADER for row in p.children
            )
        if responses and Form.OPTIONAL not in forms and found != set():
            answered = set[int]().union(*map(self.answered_with, responses))
            found = answered if found is None else found & answered
        if found is None:
            found = set(range(len(self._readings)))
        return found & self._of_forms(frozenset(forms)) if found else found

    def _passage(self, position: int) -> Passage:
        return self._readings[position].passage

    def _of_forms(self, forms: frozenset[str]) -> set[int]:
        if forms not in self._in_forms:
            self._in_forms[forms] = set().union(*map(self._of_form, forms))
        return self._in_forms[forms]

    def _of_form(self, form: str) -> set[int]:
        if form not in self._in_form:
            self._in_form[form] = set(self._find_form(Form(form)))
        return self._in_form[form]

    def _find_form(self, form: Form) -> Iterable[int]:
        readings = self._readings
        if form is Form.HEADING:
            return (n for n, reading in enumerate(readings) if may_be_title(reading.passage))
        if form is Form.LISTED:
            lead_ins = (reading.passage for reading in readings if reading.passage.children and may_list_cases(reading))
            return (item.index for lead_in in lead_ins for item in lead_in.children)
        if form is Form.EMBEDDED:
            return (
                n
                for n, r in enumerate(readings)
                if r.passage.kind is Kind.SENTENCE and r.tagged and may_embed(r.tagged)
            )
        return self.holding(_FORM_MARKS.get(form, MAY_GUARD))

    @lazy
    def _counted(self) -> list[int]:
        """How many passages other than headings come before each."""
        return list(accumulate((not reading.passage.level for reading in self._readings), initial=0))

    def answered_with(self, action: str) -> set[int]:
        """The passages whose response could run on to an action of this kind."""
        if action not in self._answered_by:
            found = self._answered_by[action] = set()
            for passage in map(self._passage, self.holding(_sources(action))):
                found.update(self._leading_up_to(passage), [child.index for child in passage.children])
                found.update([passage.index - 1] if passage.index and self._passage(passage.index - 1).fence else ())
                if passage.parent:
                    found.update(self._leading_up_to(passage.parent) if passage.parent.text.endswith(":") else ())
                    nearest = self._counted[passage.index] - MOST_GOVERNED
                    found.update(
                        [above.index for above in passage.ancestors() if self._counted[above.index] >= nearest]
                    )
        return self._answered_by[action]

    def _leading_up_to(self, passage: Passage) -> list[int]:
        before = range(max(0, passage.index - MOST_FOLLOWING), passage.index + 1)
        return [n for n in before if self._readings[n].passage.block == passage.block]
