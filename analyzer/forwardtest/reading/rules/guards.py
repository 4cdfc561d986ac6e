"""The condition under which a part of a passage applies."""

import re

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import ALWAYS, Guard, When
from forwardtest.model.fixture import ADVERSE_STATE, UNKNOWN_STATE, Form
from forwardtest.reading.rules.clauses import MARKS_CONDITION
from forwardtest.reading.rules.directives import Directive
from forwardtest.reading.rules.parsed import ParsedFile

_MODE = re.compile(
    r"\b(?:in|for|under|if|when)\b(?: [\w']+){0,5}? [`*_\"]*(?:([\w-]+)[`*_\"]* mode|mode is [`*_\"]*([\w-]+))\b",
    re.IGNORECASE,
)
_ANY_MODE = ("either", "each", "every", "any", "both", "the", "that", "this", "which")
_EXPLICIT_FORMS = (Form.LEADING, Form.TRAILING, Form.UNLESS, Form.OTHERWISE)


def guard_at(file: ParsedFile, passage: Passage, offset: int) -> Guard:
    """Of the words at this offset in a passage's text: their own condition, or that of a lead-in above them."""
    own = _own_guard(file, passage, offset)
    lead_ins = (above for above in passage.ancestors() if above.level or above.text.rstrip("*_ ").endswith(":"))
    inherited = (_lead_in_guard(file, above) for above in lead_ins)
    return own or next(filter(None, inherited), ALWAYS)


def guard_in_paragraph(file: ParsedFile, passage: Passage, offset: int) -> Guard:
    """As `guard_at`, for a jump or a stop. These carry on a condition from earlier in their paragraph."""
    guard = guard_at(file, passage, offset)
    index = passage.index - 1
    while guard == ALWAYS and index >= 0 and (earlier := file.document.passages[index]).block == passage.block:
        guard = _own_guard(file, earlier, len(earlier.text) - 2) or ALWAYS
        index -= 1
    return guard


def _own_guard(file: ParsedFile, passage: Passage, offset: int) -> Guard | None:
    if mode := _mode_guard(passage.text, offset):
        return mode
    if passage.kind is not Kind.ROW and MARKS_CONDITION.isdisjoint(file.classes(passage)):
        return None
    conditional = [one for one in file.readings[passage.index].directives if _is_conditional(one)]
    begun = [one for one in conditional if min((action.span[0] for action in one.stated), default=0) <= offset]
    if begun:
        return Guard(_when(begun[-1]))
    return Guard(When.OTHER) if passage.kind is Kind.ROW else None


def _lead_in_guard(file: ParsedFile, lead_in: Passage) -> Guard | None:
    if not lead_in.level and (mode := _mode_guard(lead_in.text, 0)):
        return mode
    if MARKS_CONDITION.isdisjoint(file.classes(lead_in)):
        return None
    explicit = [one for one in file.readings[lead_in.index].directives if one.form in _EXPLICIT_FORMS]
    return Guard(_when(explicit[-1])) if explicit and lead_in.level != 1 else None


def _mode_guard(text: str, offset: int) -> Guard | None:
    """The last mode named before the offset, else the first after it."""
    named = list(_MODE.finditer(" ".join(text.split("\n")))) if "mode" in text.lower() else []
    before = [found for found in named if found.start() <= offset]
    mode = next(((found[1] or found[2]).lower() for found in before[-1:] or named[:1]), "")
    return Guard(When.MODE, mode) if mode and mode not in _ANY_MODE else None


def _is_conditional(directive: Directive) -> bool:
    if directive.form is Form.LABEL:
        is_case = any(mark in directive.passage.text for mark in ("→", "->", "=>", "│"))
        return is_case or directive.names_fault or is_for_success(directive)
    return directive.form in _EXPLICIT_FORMS or directive.is_alternative


def is_for_success(directive: Directive) -> bool:
    """Whether its condition is that nothing has gone wrong: "if the tests pass", "if none fails"."""
    holds, fails = (
        {one.state for one in side} & {"failed", "faulted"} for side in (directive.conditions, directive.opposites)
    )
    return bool(fails) and not holds


def _when(directive: Directive) -> When:
    states = {condition.state for condition in directive.conditions}
    if is_for_success(directive):
        return When.SUCCESS
    if not states - {UNKNOWN_STATE} and any(one.state == "unfinished" for one in directive.opposites):
        return When.ALWAYS  # "when this is done" says only in which order
    if states - {UNKNOWN_STATE, ADVERSE_STATE, "existing"}:
        return When.FAULT
    if directive.form is Form.OTHERWISE or directive.is_alternative:
        # A fault has no opposite states, so the "otherwise" after one has no conditions.
        return When.OTHERWISE if states else When.SUCCESS
    return When.OTHER
