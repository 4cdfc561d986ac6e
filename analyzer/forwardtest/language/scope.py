"""Read each passage among its neighbours."""

from dataclasses import replace

from forwardtest.documents.model import Document, Kind
from forwardtest.language.cases import listed_cases, title_as_case, with_table_header
from forwardtest.language.grammar import Form
from forwardtest.language.lexicon import Lexicon
from forwardtest.language.model import Directive, Force, Reading
from forwardtest.language.reader import read_passage
from forwardtest.language.responses import Responses
from forwardtest.language.samples import why_ignored

# How many passages "otherwise" may reach back: anywhere, and among items of one list.
_REACH, _REACH_IN_LIST = 3, 12


def read_document(document: Document, lexicon: Lexicon) -> list[Reading]:
    """One reading for each passage, in the same order."""
    readings: list[Reading] = []
    for passage in document.passages:
        reason = why_ignored(passage, readings[passage.parent.index] if passage.parent else None)
        readings.append(Reading(passage, ignored_as=reason) if reason else read_passage(passage, lexicon))
    responses = Responses(readings)
    _pair_alternatives(readings)
    for reading in readings:
        passage = reading.passage
        reading.directives += title_as_case(reading, lexicon)
        for position, directive in enumerate(reading.directives):
            if directive.conditions:
                if passage.kind is Kind.ROW:
                    directive.conditions = with_table_header(directive.conditions, passage, lexicon)
                directive.actions = directive.actions + responses.rest_of(directive, reading.directives[position + 1 :])
        reading.directives += [unsaid for directive in reading.directives for unsaid in _unsaid_otherwise(directive)]
        for case in listed_cases(reading, responses.own(passage), lexicon):
            if not readings[case.passage.index].ignored_as:
                readings[case.passage.index].directives.append(case)
    return readings


def _pair_alternatives(readings: list[Reading]) -> None:
    """Give each "otherwise" the opposite of the condition before it, and each "if so" that condition."""
    last: Directive | None = None
    for directive in (directive for reading in readings for directive in reading.directives):
        if directive.is_alternative and last and _are_near(last, directive):
            directive.conditions += [replace(condition, form=Form.OTHERWISE) for condition in last.opposites]
            directive.form = Form.OTHERWISE
            continue
        if last and directive.form is Form.LEADING and _are_near(last, directive):
            classes = readings[directive.passage.index].classes
            meant = last.opposites if "if-not-so" in classes else last.supposed if "if-so" in classes else []
            directive.conditions += [replace(condition, form=Form.LEADING) for condition in meant]
        follows_guard = last is not None and last.passage is directive.passage and last.form is not Form.NONE
        if directive.form in (Form.LEADING, Form.TRAILING) or (directive.opposites and not follows_guard):
            last = directive


def _are_near(guarded: Directive, alternative: Directive) -> bool:
    first, second = guarded.passage, alternative.passage
    return second.index - first.index <= (_REACH_IN_LIST if first.parent is second.parent else _REACH)


def _unsaid_otherwise(directive: Directive) -> list[Directive]:
    """To say "use it if it is there" is also to say "go without it if it is not"."""
    if directive.form not in (Form.TRAILING, Form.UNLESS) or not directive.opposites or not directive.actions:
        return []
    conditions = [replace(condition, form=Form.OPTIONAL) for condition in directive.opposites]
    go_without = replace(directive.actions[0], kind="hold", force=Force.MUST)
    return [Directive(directive.passage, conditions, [go_without], Form.OPTIONAL, is_foreign=directive.is_foreign)]
