"""Conditions that the layout marks: a title, the items under "Stop if:", the header of a table."""

from dataclasses import replace

from forwardtest.documents.markdown import CELL_BREAK
from forwardtest.documents.model import Kind, Passage
from forwardtest.language.conditions import read_conditions
from forwardtest.language.grammar import Form
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.model import UNKNOWN_STATE, Action, Condition, Directive, Force, Reading
from forwardtest.language.tagged import tag_start

_LONGEST_TITLE = 12  # words
_LONGEST_CASE = 1000  # characters


def _as_conditions(passage: Passage, lexicon: Lexicon, form: Form) -> list[Condition]:
    tagged = tag_start(passage, lexicon, _LONGEST_CASE)
    return read_conditions(tagged, 0, len(tagged), form)[0]


def title_as_case(reading: Reading, lexicon: Lexicon) -> list[Directive]:
    """A heading or a short line may be a condition with no "if", such as "### Can't reach the tracker"."""
    passage = reading.passage
    if reading.ignored_as or passage.level == 1 or passage.kind is Kind.HEADER:
        return []
    is_plain = [directive.form for directive in reading.directives] == [Form.NONE]
    stands_out = passage.kind is Kind.HEADING or passage.children or passage.text.endswith(("**", "__"))
    is_title = (is_plain and stands_out) or passage.text.lstrip("*").startswith("Q:")
    is_order = is_plain and any(action.is_order for action in reading.directives[0].actions)
    is_step = (is_order or "numbered-step" in reading.classes) and "elliptical-title" not in reading.classes
    if not is_title or is_step or len(passage.text.split()) > _LONGEST_TITLE:
        return []
    return [Directive(passage, _as_conditions(passage, lexicon, Form.HEADING), [], Form.HEADING, is_open=True)]


def listed_cases(lead_in: Reading, actions: list[Action], lexicon: Lexicon) -> list[Directive]:
    """Under "Stop and ask if:" or "Stop if a worker:", each item is a condition."""
    passage = lead_in.passage
    begun = [c for directive in lead_in.directives if directive.form is Form.TRAILING for c in directive.conditions]
    is_unfinished = begun and all(condition.state in (UNKNOWN_STATE, "needed") for condition in begun)
    if "lists-cases" not in lead_in.classes and not (is_unfinished and passage.text.rstrip("*_").endswith(":")):
        return []
    response = [replace(action, is_guarded=False) for action in actions if action.kind != "other"]
    if not response:  # "When to stop"
        tagged = tag_start(passage, lexicon, _LONGEST_CASE)
        verbs = tagged.find("actions", 0, len(tagged))
        response = [Action(verb.name[1:], Force.MUST, None, passage, passage.text) for verb in verbs]
    subjects, names = (begun[-1].subjects, begun[-1].names) if begun else (frozenset(), frozenset())
    cases = []
    for item in passage.children:
        if response and item.kind is Kind.SENTENCE:
            own = _as_conditions(item, lexicon, Form.LISTED)
            conditions = [replace(c, subjects=c.subjects | subjects, names=c.names | names) for c in own]
            cases.append(Directive(item, conditions, list(response), Form.LISTED))
    return cases


def with_table_header(conditions: list[Condition], row: Passage, lexicon: Lexicon) -> list[Condition]:
    """The header says what a row leaves out: "Exit code | 1", "Round | 4", "Left from last time | Only notes"."""
    assert row.parent
    header = tag_start(row.parent, lexicon, min(_LONGEST_CASE, len(row.parent.text.partition(CELL_BREAK)[0])))
    subjects, names = header.subjects(0, len(header)), header.names(0, len(header))
    titled = [match.name[1:] for match in header.find("states", 0, len(header))]

    def state_of(condition: Condition) -> str:
        if condition.state != UNKNOWN_STATE:
            return condition.state
        if header.chart.has(0, "@exit-status") and condition.text.strip("0").isdigit():
            return "failed"
        if header.chart.has(0, "@try-unit") and condition.text[:1].isdigit():
            return "exhausted"
        return next((state for state in titled if state in ("interrupted", "existing")), UNKNOWN_STATE)

    return [
        replace(
            condition,
            state=state_of(condition),
            subjects=condition.subjects | (subjects if condition.is_bare else subjects & {"worker", "delegation"}),
            names=condition.names.union(names),
        )
        for condition in conditions
    ]
