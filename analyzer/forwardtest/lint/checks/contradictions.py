"""An order against a prohibition, or two limits for one thing. Passages are indexed, never compared in pairs."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from forwardtest.documents.model import Kind, Passage
from forwardtest.lint.findings import Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.lint.wording import is_conditional, is_illustration
from forwardtest.model.annotations import Force
from forwardtest.model.fixture import Form
from forwardtest.reading.rules.actions import NEGATIONS
from forwardtest.reading.rules.directives import Directive
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading
from forwardtest.sources.data import load_data

_TEST = re.compile(r"(?:the |its |your )?([\w -]{1,40}?) (?:is|equals|==?) ((?:[\w-]+(?:, or |, | or |$))+)$")
_CLAUSE = re.compile(r"(?:you must )?(?:always )?(do not |don.t |never |not )?(.+?)(?:[;:]| [—–-] |[.!]?$)")
_Deed = tuple[str | None, tuple[str, ...]]  # who, and does what
_CONSTANT = re.compile(r"[\s*`]*([A-Z][A-Z_]{3,})[\s*`]*=[\s*`]*(\d+)\b")


@dataclass(frozen=True)
class _Rule:
    """An order or a prohibition that another may contradict."""

    passage: Passage
    is_ban: bool
    is_absolute: bool  # "never", "always"
    test: tuple[str, frozenset[str]] | None  # "the mode is draft or final"


def check(target: Target) -> Iterator[Problem]:
    # A nearer AGENTS.md is meant to override a farther one, so only a skill is compared with its chain.
    overrides = target.entry.kind in ("agents-md", "claude-md", "gemini-md")
    files = [target.file, *([] if overrides else map(target.parse, target.procedure.inherited))]
    yield from _opposed(target, files)
    yield from _different_limits(target, files)
    yield from _opposed_across_files(target)


def _opposed_across_files(target: Target) -> Iterator[Problem]:
    """One file forbids, word for word and with the same condition, what another of the same role orders."""
    procedure = target.procedure
    if not procedure.followed:
        return
    clauses: dict[tuple[str, str], dict[bool, Passage]] = defaultdict(dict)
    for passage in (one for file in procedure.own_files for one in file.document.passages if one.kind is Kind.SENTENCE):
        found = _CLAUSE.match(" ".join(re.sub(r"[*_]|\b(?:the|an?)\b", "", passage.text.lower()).split()))
        is_general = not (
            passage.parent
            and (not passage.parent.level or is_conditional(passage.parent) or is_illustration(passage.parent))
        )
        # A prohibition in one step says nothing of another, unless that step is what leads to the other file.
        if (
            found
            and len(found[2].split()) > 2
            and is_general
            and not (procedure.named_scope(passage) and not procedure.worker_at(passage))
        ):
            clauses[procedure.role_at(passage), found[2]].setdefault(bool(found[1]), passage)
    for sides in (sides for sides in clauses.values() if len(sides) == 2):
        ban, order = sides[True], sides[False]
        if ban.source is not order.source and procedure.step_of(ban) in (None, procedure.step_of(order)):
            yield Problem(
                "contradiction",
                span_of(order),
                "This is forbidden elsewhere.",
                ((span_of(ban), "forbidden here"),),
                severity="warning",
            )


def _is_plain(file: ParsedFile, reading: Reading) -> bool:
    """It holds wherever it stands: not under a condition, a lead-in or an exception."""
    passage = reading.passage
    above = (file.readings[ancestor.index] for ancestor in passage.ancestors())
    if passage.kind is not Kind.SENTENCE or any("@qualifier" in r.classes or not r.passage.level for r in above):
        return False
    previous = file.readings[passage.index - 1] if passage.index else None
    carries_on = previous and previous.passage.block == passage.block and "@if" in previous.classes
    return not carries_on and not any(
        "@exception" in r.classes for r in file.readings[passage.index : passage.index + 2]
    )


def _rules_in(file: ParsedFile, reading: Reading) -> Iterator[tuple[_Deed, _Rule]]:
    if not _is_plain(file, reading) or not reading.directives:
        return
    guards = [d for d in reading.directives if d.form not in (Form.NONE, Form.OPTIONAL, Form.EMBEDDED)]
    test = _value_test(guards[0]) if len(guards) == 1 else None
    if any(guard.form is not Form.LABEL for guard in guards) and not test:
        return
    for action in (guards if test else reading.directives)[0].actions:
        # After "it should…", an "and end with…" is no order of its own.
        is_own = action.is_modal or (action.is_order and "@modal" not in reading.classes)
        is_own &= action.is_ban or not re.search(r"\b(?:no|none|nothing|neither|zero)\b", action.text, re.IGNORECASE)
        if is_own and action.deed.stems[1:] and action.force is not Force.MAY:
            yield (
                (action.actor, action.deed.stems),
                _Rule(reading.passage, action.is_ban, "@absolute" in reading.classes, test),
            )


def _opposed(target: Target, files: list[ParsedFile]) -> Iterator[Problem]:
    forbidding = ((file, one) for file in files for one in file.readings if not one.classes.isdisjoint(NEGATIONS))
    verbs = {stems[0] for pair in forbidding for (_, stems), rule in _rules_in(*pair) if rule.is_ban}
    # Only a sentence with the verb of a prohibition is worth parsing. An order has it in its plain form.
    rules: dict[_Deed, dict[bool, list[_Rule]]] = defaultdict(lambda: {True: [], False: []})
    for file in files:
        for reading in (file.readings[passage.index] for passage in file.document.holding(*verbs)):
            words = reading.tagged.chart.words if reading.tagged else ()
            is_alike = not verbs.isdisjoint([file.lexicon.stem(word.text) for word in words])
            for deed, rule in _rules_in(file, reading) if is_alike else ():
                rules[deed][rule.is_ban].append(rule)
    for sides in rules.values():
        for ban in sides[True][:3]:
            order = next((order for order in sides[False] if _clash(target, order, ban)), None)
            if order:
                own, other = (order, ban) if order.passage.source is target.file.document.source else (ban, order)
                message = "This is forbidden elsewhere." if own is order else "This is required elsewhere."
                label = "forbidden here" if own is order else "required here"
                yield Problem(
                    "contradiction",
                    span_of(own.passage),
                    message,
                    ((span_of(other.passage), label),),
                    severity=None if ban.is_absolute and order.is_absolute else "warning",
                )


def _value_test(directive: Directive) -> tuple[str, frozenset[str]] | None:
    conditions = directive.conditions or directive.opposites
    is_if = conditions and directive.form in (Form.LEADING, Form.TRAILING)
    found = _TEST.match(conditions[0].subject.text.lower().replace('"', "")) if is_if else None
    return (found[1], frozenset(re.split(r", or |, | or ", found[2]))) if found else None


def _clash(target: Target, order: _Rule, ban: _Rule) -> bool:
    procedure, own = target.procedure, target.file.document.source
    if _is_one_statement(order.passage, ban.passage) or own not in (order.passage.source, ban.passage.source):
        return False
    if ban.test:  # a narrow prohibition is an exception to a general order, unless that says "always"
        is_same_name = order.test is not None and order.test[0] == ban.test[0]
        return (
            bool(order.test[1] & ban.test[1]) if order.test and is_same_name else order.is_absolute and not order.test
        )
    # "Do not edit files" in one step says nothing about the next.
    ban_step = procedure.step_of(ban.passage)
    is_in_scope = ban_step is None or (ban.is_absolute and ban_step is procedure.step_of(order.passage))
    is_general = ban.is_absolute or ban.passage.source is not own or _is_among_rules(target.file, ban.passage)
    return is_in_scope and is_general and (ban.is_absolute or not order.test)


def _is_one_statement(one: Passage, other: Passage) -> bool:
    """One passage, or one line in two copies of a file."""
    is_copy = one.source is not other.source and one.source.lines[one.line - 1] == other.source.lines[other.line - 1]
    return one.text == other.text or is_copy


def _is_among_rules(file: ParsedFile, passage: Passage) -> bool:
    heading = passage.heading()
    return heading is None or heading.level == 1 or "@rules-title" in file.classes(heading)


def _different_limits(target: Target, files: list[ParsedFile]) -> Iterator[Problem]:
    first: dict[object, tuple[int, Passage]] = {}
    for file in files:
        for reading in (one for one in file.readings if "@limit" in one.classes or "=" in one.passage.text):
            for thing, number in _limits(target, reading) if _is_plain(file, reading) else ():
                # Limits under sibling headings, such as "Urgent" and "Routine", are each for their own case.
                section = reading.passage.heading()
                case = section if section and section.level > 2 else None
                earlier, place = first.setdefault((thing, case), (number, reading.passage))
                if (
                    earlier != number
                    and not _is_one_statement(place, reading.passage)
                    and place.source is target.file.document.source
                ):
                    message = f"This sets a limit of {earlier}, and another passage sets {number} for the same thing."
                    related = ((span_of(reading.passage), f"the limit is {number} here"),)
                    yield Problem("contradiction", span_of(place), message, related, severity="warning")


def _limits(target: Target, reading: Reading) -> Iterator[tuple[object, int]]:
    if constant := _CONSTANT.match(reading.passage.text):
        yield constant[1], int(constant[2][:9])
    if "@if" in reading.classes or "@unless" in reading.classes:
        return
    numbers, lexicon = load_data("rules/word-forms.yaml")["numbers"], target.file.lexicon
    thing = frozenset(lexicon.stem(name) for name in reading.names if not lexicon.is_a(name, "@limit-word"))
    for mention in reading.mentions if len(thing) > 1 else ():
        values = [numbers.get(word, word) for word in mention.text.lower().split()]
        if mention.kind == "limit" and (digits := [value for value in values if value.isdecimal()]):
            unit = lexicon.stem(values[-1]) if lexicon.is_a(values[-1], "@time-unit") else ""
            yield (thing, unit), int(digits[0][:9])
