"""References to steps that are not there, and steps that nothing leads to."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.building import flow_of
from forwardtest.graph.procedure import Procedure
from forwardtest.lint.findings import Edit, Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.model.annotations import ALWAYS, Annotations, Confidence, Destination, Step, Transfer, holding
from forwardtest.model.titles import number_key, title_key
from forwardtest.reading.rules.outline import every_step
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading

_REFERENCE = re.compile(
    r"""\b(?P<word>step|phase|stage)\s+(?P<number>\d+(?:\.\d+)*[a-z]?)\b(?![-–%])
        (?:\**\s*(?:\(|,?\s*["“]|:\s|[—–]\s)(?P<title>[^()"“”.,;]{3,60}))?""",
    re.IGNORECASE | re.VERBOSE,
)
_MARKER = re.compile(r"^\W*(?:(step|phase|stage)\s+)?(\d+(?:\.\d+)*[a-z]?)\b[\W_]*", re.IGNORECASE)
_OTHER_PROCEDURE = re.compile(
    r"SKILL\.md|[`*] (?:skill|workflow|command)|\b(?:caller|calling|parent|(?:called|invoked) (?:by|from))\b|`/\w",
    re.IGNORECASE,
)
_NUMBERED = re.compile(
    r"[#\s*]*(?:(step|phase|stage)\s+)?(\d+(?:\.\d+)*[a-z]?)(?:[.):][*]*\s|\s+[—–-]\s|:?$)", re.IGNORECASE
)
_ALTERNATIVE = re.compile(r"\b(?:cont|alt|option|variant|mode|only|part)|\((?:if|for)\b", re.IGNORECASE)


def _referring(file: ParsedFile) -> list[Reading]:
    return [
        one
        for one in file.readings
        if not one.classes.isdisjoint(("step", "phase", "stage")) and _REFERENCE.search(one.passage.text)
    ]


def check_references(target: Target) -> Iterator[Problem]:
    procedure = target.procedure
    numbers = cache(lambda: {number for file in procedure.own_files for number in _numbers(target.parse(file))})
    for file in (file for file in procedure.carried_out if file.annotations.steps):
        if not procedure.named_scope(file.annotations.steps[0].passage):  # that is a procedure of its own
            yield from _wrong_references(procedure, target.parse(file), file.annotations, numbers)


def _wrong_references(
    procedure: Procedure, file: ParsedFile, read: Annotations, numbers: Callable[[], set[str]]
) -> Iterator[Problem]:
    main, word = read.steps, read.steps[0].word or "step"
    jumps = {(one.passage, one.destination.number) for one in read.transfers if one.destination}
    by_title = defaultdict(list)
    for step in main:
        by_title[title_key(step.title)].append(step)
    for reading in _referring(file):
        passage = reading.passage
        if passage.kind not in (Kind.SENTENCE, Kind.ROW) or reading.ignored_as or "@elsewhere" in reading.classes:
            continue
        for found in _REFERENCE.finditer(passage.text):
            number, label = found["number"].lower(), f"{found['word']} {found['number']}"
            if found["word"].lower() != word or not passage.text[: found.start()].strip("*_ "):
                continue
            named = by_title.get(title_key(found["title"] or "?") or "?", [])
            if named and all(step.number != number for step in named) and not re.search(r"[.a-z]", number):
                yield _mislabelled(passage, found, label, named)
            elif not procedure.destination(Destination(number_key(number), word), passage) and number not in numbers():
                message = f"There is no {label}: the {word}s are {main[0].number} to {main[-1].number}."
                is_sure = (passage, number_key(number)) in jumps or "@step-reference" in reading.classes
                before = file.document.passages[max(0, passage.index - 3) : passage.index + 1]
                # The number may be that of another procedure, which was named just before.
                is_sure &= not any(_OTHER_PROCEDURE.search(one.text) for one in before if one.kind is not Kind.FIELD)
                severity = "note" if not is_sure else None if (passage, number_key(number)) in jumps else "warning"
                yield Problem("dangling-step", span_of(passage), message, severity=severity)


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


def check_duplicates(target: Target) -> Iterator[Problem]:
    for file in target.files:
        runs: dict[object, list[tuple[str, Passage]]] = defaultdict(list)
        for passage in (one for one in file.document.passages if one.level or one.numbered_list is not None):
            if marker := _NUMBERED.match(passage.source.lines[passage.line - 1]):
                word = (marker[1] or "step").lower()
                runs[passage.parent, passage.level, passage.numbered_list, word].append(
                    (f"{word} {marker[2].lower()}", passage)
                )
        # Where most numbers repeat, they group the parts of each step.
        for run in (run for run in runs.values() if len({label for label, _ in run}) > len(run) * 0.6):
            for (label, first), (same, second) in pairwise(run):
                if label == same and not _ALTERNATIVE.search(f"{first.text} {second.text}"):
                    yield from _referred_to_twice(target.parse(file), label, first, second)


def _referred_to_twice(file: ParsedFile, label: str, first: Passage, second: Passage) -> Iterator[Problem]:
    for passage in (
        one.passage for one in _referring(file) if not one.passage.level and "@elsewhere" not in one.classes
    ):
        for found in _REFERENCE.finditer(passage.text):
            if f"{found['word']} {found['number']}".lower() == label and passage.text[: found.start()].strip("*_ "):
                related = (span_of(first), "this is the other"), (span_of(passage), "this refers to it")
                yield Problem(
                    "duplicate-step",
                    span_of(second),
                    f"Two steps are both {label}, so a reference to it could mean either.",
                    related,
                )
                return


def check_reach(target: Target) -> Iterator[Problem]:
    procedure = target.procedure
    for file in procedure.carried_out:
        leaving = [
            one for one in file.annotations.transfers if one.guard == ALWAYS and one.confidence is Confidence.HIGH
        ]
        if leaving:
            yield from _unreachable(procedure, target.parse(file), file.annotations.steps, leaving)


def _unreachable(
    procedure: Procedure, file: ParsedFile, steps: tuple[Step, ...], leaving: list[Transfer]
) -> Iterator[Problem]:
    flow = flow_of(procedure)
    reachable = flow.reachable
    way_out = {holding(steps, transfer.passage): transfer for transfer in leaving}
    # A step may be entered by words that we do not read as a jump, such as "see step 5".
    referred_to = {
        found["number"].lower()
        for reading in _referring(file)
        for found in _REFERENCE.finditer(reading.passage.text)
        if reading.passage.kind is not Kind.HEADING
    }
    for step, following in pairwise(steps):
        is_cut_off = flow.node_at(step.passage) in reachable and flow.node_at(following.passage) not in reachable
        is_alternative = "@qualifier" in file.classes(following.passage)
        is_described = step in way_out and re.search(
            r"\bto (?:exit|stop|halt|abort|end)\W*$", way_out[step].passage.text
        )
        if (
            is_cut_off
            and step in way_out
            and not is_described
            and following.number not in referred_to
            and not is_alternative
        ):
            message = "Nothing leads to this step: the one before it always leaves, and no jump names it."
            related = ((span_of(way_out[step].passage), "the run always leaves here"),)
            yield Problem("unreachable-step", span_of(following.passage), message, related)
