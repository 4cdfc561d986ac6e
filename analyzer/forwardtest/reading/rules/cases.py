"""Conditions that the layout marks: a title, the items under "Stop if:", the header of a table."""

from forwardtest.documents.markdown import CELL_BREAK
from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import Force
from forwardtest.model.fixture import UNKNOWN_STATE, Form
from forwardtest.reading.rules.clauses import MARKS_CONDITION
from forwardtest.reading.rules.conditions import read_conditions
from forwardtest.reading.rules.directives import Condition, Directive, ParsedAction, Verbless
from forwardtest.reading.rules.reading import Reading
from forwardtest.reading.rules.tagged import TaggedPassage

_LONGEST_TITLE = 12  # words
_LONGEST_CASE = 1000  # characters


def case_text(passage: Passage) -> str | None:
    """What to read as a condition, where that is not the passage as it was read already."""
    if passage.kind is Kind.HEADER:
        return passage.text.partition(CELL_BREAK)[0][:_LONGEST_CASE]
    if passage.kind is Kind.CODE:
        return passage.text[:_LONGEST_CASE] if may_be_title(passage) else None
    return passage.text[:_LONGEST_CASE] if len(passage.text) > _LONGEST_CASE else None


def _is_question(passage: Passage) -> bool:
    return passage.text.lstrip("*").startswith("Q:")


def may_be_title(passage: Passage) -> bool:
    stands_out = passage.level or passage.children or passage.text.endswith(("**", "__")) or _is_question(passage)
    return bool(stands_out) and len(passage.text.split()) <= _LONGEST_TITLE


def _as_conditions(reading: Reading, form: Form) -> list[Condition]:
    return read_conditions(reading.as_case, 0, len(reading.as_case), form)[0] if reading.as_case else []


def title_as_case(reading: Reading, directives: list[Directive]) -> list[Directive]:
    """A heading or a short line may be a condition with no "if", such as "### Can't reach the tracker"."""
    passage = reading.passage
    is_plain = len(directives) == 1 and directives[0].form is Form.NONE
    if passage.level == 1 or passage.kind is Kind.HEADER or not (is_plain or _is_question(passage)):
        return []
    if not may_be_title(passage):
        return []
    is_order = is_plain and any(action.is_order for action in directives[0].actions)
    if (is_order or "@numbered-step" in reading.classes) and "@elliptical-title" not in reading.classes:
        return []
    return [Directive(passage, _as_conditions(reading, Form.HEADING), [], Form.HEADING, is_open=True)]


def may_list_cases(lead_in: Reading) -> bool:
    is_open = lead_in.passage.text.rstrip("*_").endswith(":")
    return "@lists-cases" in lead_in.classes or (
        is_open and not lead_in.classes.isdisjoint(MARKS_CONDITION - {"@leads"})
    )


def listed_cases(
    lead_in: Reading, own: list[Directive], actions: list[ParsedAction], items: list[Reading]
) -> list[Directive]:
    """Under "Stop and ask if:" or "Stop if a worker:", each item is a condition."""
    passage = lead_in.passage
    begun = [condition for directive in own if directive.form is Form.TRAILING for condition in directive.conditions]
    is_unfinished = begun and all(condition.state in (UNKNOWN_STATE, "needed") for condition in begun)
    if "@lists-cases" not in lead_in.classes and not is_unfinished:
        return []
    response = [action.guarded(False) for action in actions if action.kind != "other"]
    if not response and lead_in.as_case:  # "When to stop"
        verbs = lead_in.as_case.find("actions", 0, len(lead_in.as_case))
        response = [ParsedAction(verb.name[1:], Force.MUST, None, passage, Verbless(passage.text)) for verb in verbs]
    subjects, names = (begun[-1].subject.classes, begun[-1].subject.names) if begun else ((), ())
    return [
        Directive(
            item.passage, [c.about(subjects, names) for c in _as_conditions(item, Form.LISTED)], response, Form.LISTED
        )
        for item in items
        if response and item.passage.kind is Kind.SENTENCE
    ]


def with_table_header(conditions: list[Condition], header: TaggedPassage) -> list[Condition]:
    """The header says what a row leaves out: "Exit code | 1", "Round | 4", "Left from last time | Only notes"."""
    subjects, names = header.subjects(0, len(header)), header.names(0, len(header))
    titled = [match.name[1:] for match in header.find("states", 0, len(header))]

    def state_of(condition: Condition) -> str:
        if condition.state != UNKNOWN_STATE:
            return condition.state
        if header.chart.has(0, "@exit-status") and condition.subject.text.strip("0").isdigit():
            return "failed"
        if header.chart.has(0, "@try-unit") and condition.subject.text[:1].isdigit():
            return "exhausted"
        return next((state for state in titled if state in ("interrupted", "existing")), UNKNOWN_STATE)

    if not (subjects or names):
        return [condition.in_state(state_of(condition)) for condition in conditions]
    roles = subjects & {"worker", "delegation"}
    return [one.in_state(state_of(one)).about(subjects if one.subject.is_bare else roles, names) for one in conditions]
