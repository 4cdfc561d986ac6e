"""References to steps that are not there, and steps that nothing leads to."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from forwardtest.documents.model import Kind, Passage
from forwardtest.lint.findings import Edit, Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.model.annotations import Step
from forwardtest.model.fixture import Form
from forwardtest.reading.rules.directives import ParsedAction
from forwardtest.reading.rules.outline import every_step
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading

_REFERENCE = re.compile(
    r"""\b(?P<word>step|phase|stage)\s+(?P<number>\d+(?:\.\d+)*[a-z]?)\b(?![-–%])
        (?:\**\s*(?:\(|,?\s*["“]|:\s|[—–]\s)(?P<title>[^()"“”.,;]{3,60}))?""",
    re.IGNORECASE | re.VERBOSE,
)
_MARKER = re.compile(r"^\W*(?:(step|phase|stage)\s+)?(\d+(?:\.\d+)*[a-z]?)\b[\W_]*", re.IGNORECASE)


def _title_key(title: str) -> str:
    return " ".join(re.findall(r"\w+", re.split(r"[:(.—]", _MARKER.sub("", title))[0].lower()))


def _referring(file: ParsedFile) -> list[Reading]:
    return [
        one
        for one in file.readings
        if not one.classes.isdisjoint(("step", "phase", "stage")) and _REFERENCE.search(one.passage.text)
    ]


def check_references(target: Target) -> Iterator[Problem]:
    main = target.procedure.steps
    referring = [reading for reading in _referring(target.file) if reading.passage.kind in (Kind.SENTENCE, Kind.ROW)]
    if not main or not referring:
        return
    marker = _MARKER.match(main[0].passage.text)
    word = (marker[1] or "step").lower() if marker else "step"
    numbers = {number for file in target.procedure.own_files for number in _numbers(target.parse(file))}
    by_title = defaultdict(list)
    for step in main:
        by_title[_title_key(step.title)].append(step)
    for reading in referring:
        passage = reading.passage
        if reading.ignored_as or "@elsewhere" in reading.classes:
            continue
        jumps = {action.jump for directive in reading.directives for action in directive.actions}
        for found in _REFERENCE.finditer(passage.text):
            number, label = found["number"].lower(), f"{found['word']} {found['number']}"
            if found["word"].lower() != word or not passage.text[: found.start()].strip("*_ "):
                continue
            named = by_title.get(_title_key(found["title"] or "?") or "?", [])
            if named and all(step.number != number for step in named) and not re.search(r"[.a-z]", number):
                yield _mislabelled(passage, found, label, named)
            elif number not in numbers:
                message = f"There is no {label}: the {word}s are {main[0].number} to {main[-1].number}."
                is_sure = number in jumps or "@step-reference" in reading.classes
                yield Problem("dangling-step", span_of(passage), message, severity=None if is_sure else "note")


def _numbers(file: ParsedFile) -> Iterator[str]:
    """Every number that a reference could fairly mean, with "3.2" and "3b" for the second part of step 3."""
    for step in every_step(file):
        yield step.number
        inner = file.readings[step.passage.index + 1 : step.last_index + 1]
        parts = sum(
            bool(r.passage.level or r.passage.numbered_list or re.match(r"\W*[a-zA-Z][.)]", r.passage.text))
            for r in inner
        )
        for part in range(1, min(parts, 26) + 1):
            yield from (f"{step.number}.{part}", step.number + chr(ord("a") + part - 1))
    for reading in file.readings:
        if marker := _MARKER.match(reading.passage.text):
            yield from (marker[2].lower(), re.split(r"[.a-z]", marker[2].lower())[0])


def _mislabelled(passage: Passage, found: re.Match[str], label: str, named: list[Step]) -> Problem:
    right = named[0]
    line = passage.line + passage.text.count("\n", 0, found.start())
    renumbered = found[0].replace(found["number"], right.number, 1)
    edit = Edit(line, found[0].partition("\n")[0], renumbered.partition("\n")[0]) if len(named) == 1 else None
    message = f'"{found["title"].strip("* ")}" is {found["word"]} {right.number}, not {label}.'
    return Problem("mislabelled-step", span_of(passage), message, ((span_of(right.passage), "it is here"),), edit=edit)


def check_reach(target: Target) -> Iterator[Problem]:
    steps, file = target.procedure.steps, target.file
    if not any("@certain-exit" in reading.classes for reading in file.readings):
        return
    referred_to = {
        found["number"].lower()
        for reading in file.readings
        for found in _REFERENCE.finditer(reading.passage.text)
        if reading.passage.kind is not Kind.HEADING
    }
    for step, following in pairwise(steps):
        leaving = _certain_exit(file, step)
        is_alternative = "@qualifier" in file.classes(following.passage)
        if leaving and following.number not in referred_to and not is_alternative:
            message = "Nothing leads to this step: the one before it always leaves, and no jump names it."
            related = ((span_of(leaving.passage), "the run always leaves here"),)
            yield Problem("unreachable-step", span_of(following.passage), message, related)


def _certain_exit(file: ParsedFile, step: Step) -> ParsedAction | None:
    """The stop or jump that closes a step in which nothing is conditional."""
    readings = file.readings[step.passage.index : step.last_index + 1]
    is_plain = all(
        directive.form in (Form.NONE, Form.HEADING) for reading in readings for directive in reading.directives
    )
    if not is_plain or any(not reading.classes.isdisjoint(("@qualifier", "@pause")) for reading in readings):
        return None
    last = readings[-1]
    actions = [action for directive in last.directives for action in directive.actions if action.is_order]
    if actions and "@certain-exit" in last.classes and not actions[-1].is_ban and not actions[-1].is_alternative:
        return actions[-1]
    return None
