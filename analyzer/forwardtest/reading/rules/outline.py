"""Find the top-level steps of a file's main procedure."""

import re
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from itertools import accumulate, islice

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import Force, Step, holding
from forwardtest.model.titles import NUMBERED_TITLE, title_of
from forwardtest.reading.rules.actions import NEGATIONS
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading

_TAG_NUMBER = re.compile(r"""\b(?:n|number|id)=["'](\d[\w.]*)""")
_DOUBTS = ("@code", "@noun-use", "@lead-word", "@opening-if", "@if")
_MOST_INTERRUPTIONS = 50  # other lists between two parts of one
_LONGEST_TITLE = 80


def find_steps(file: ParsedFile) -> tuple[tuple[Step, ...], tuple[tuple[Step, ...], ...]]:
    """The steps of the main procedure, and each numbered run that lies outside it."""
    candidates = _candidates(file)
    # Prose that orders nothing is not counted, so that adding some cannot change which run is the main one.
    orders_before = list(accumulate((_may_order(reading) for reading in file.readings), initial=0))
    merits = ((_merit(file, run, orders_before), run) for run in candidates)
    merit, best = max(merits, key=lambda pair: pair[0], default=(0, []))
    steps = _as_steps(best) if merit > 0 else []
    others: list[tuple[Step, ...]] = []
    for run in sorted((run for run in candidates if merit <= 0 or run is not best), key=lambda run: run[0].index):
        step = holding(steps, run[0])
        if step and not step.substeps and step.holds(run[-1]):
            steps[step.position] = replace(step, substeps=tuple(_as_steps(run)))
        elif not step and (not others or others[-1][-1].last_index < run[0].index):
            is_around_main = steps and run[0].index < steps[0].passage.index <= _end_of_last(run[-1])
            others += [] if is_around_main else [tuple(_as_steps(run))]
    return tuple(steps), tuple(others)


def _may_order(reading: Reading) -> bool:
    return "@order" in reading.classes or reading.passage.kind is not Kind.SENTENCE or bool(reading.passage.list_depth)


def every_step(file: ParsedFile) -> list[Step]:
    """The steps of every numbered run, the main procedure or not."""
    return [step for run in _candidates(file) for step in _as_steps(run)]


def _candidates(file: ParsedFile) -> list[list[Passage]]:
    """Each run of numbered headings, bold lines, <step> tags or list items."""
    runs: dict[Hashable, list[Passage]] = defaultdict(list)
    run_of_list: dict[int, Hashable] = {}
    for reading in file.readings:
        passage = reading.passage
        title = NUMBERED_TITLE.match(passage.text) if passage.level or passage.text[:2] in ("**", "__") else None
        if reading.ignored_as or (passage.level == 1 and not title):
            continue
        if passage.kind is Kind.TAG and passage.language == "step":
            runs["tag", sum(above.language == "step" for above in passage.ancestors())].append(passage)
        elif passage.numbered_list is not None:
            # A fence or a paragraph may interrupt a list, which then carries on under the same parent.
            is_first = _item_number(passage) in ("0", "1")
            recent = ((key, runs[key][-1]) for key in islice(reversed(runs), _MOST_INTERRUPTIONS))
            continued = (
                key for key, last in recent if last.numbered_list is not None and _continues(last, passage, is_first)
            )
            key = run_of_list.get(passage.numbered_list)
            key = run_of_list[passage.numbered_list] = next(continued, passage.numbered_list) if key is None else key
            runs[key].append(passage)
        elif title and passage.kind is Kind.HEADING:
            word = (title["word"] or "").lower()
            runs[_heading_run(runs, passage, word, title["named"] or title["bare"])].append(passage)
        elif title and passage.kind is Kind.SENTENCE and passage.text.startswith(("**", "__")):
            runs["bold", passage.heading()].append(passage)
    return [run for run in runs.values() if len(run) > 1]


def _heading_run(runs: dict[Hashable, list[Passage]], heading: Passage, word: str, number: str) -> Hashable:
    """Numbering that goes on joins the run before it, even under another parent; numbering from 1 starts anew."""
    alike = (key for key in reversed(runs) if isinstance(key, tuple) and key[:2] == (heading.level, word))
    earlier = list(islice(alike, 1))
    if earlier and (
        runs[earlier[-1]][-1].parent is heading.parent
        or number not in ("0", "1", "A")
        or (word and number == "1" and len(runs[earlier[-1]]) == 1)
    ):
        return earlier[-1]
    return heading.level, word, heading.index


def _continues(last: Passage, item: Passage, is_first: bool) -> bool:
    is_beside = last.heading() is item.heading() and last.list_depth == item.list_depth
    return is_beside and not is_first and _item_number(item) == str(int(_item_number(last) or -9) + 1)


def _item_number(item: Passage) -> str:
    text = item.source.text
    number = re.match(r"[\s>]*(\d{1,9})", text[text.rfind("\n", 0, item.start) + 1 : item.end])
    return number[1] if number else ""


def _merit(file: ParsedFile, run: list[Passage], orders_before: list[int]) -> float:
    """How much a run looks like the main procedure, and not like a list of tips or a sub-procedure."""
    first = run[0]
    title = NUMBERED_TITLE.match(first.text)
    heading = first.heading()
    above = file.classes(heading) if heading and heading.level > 1 else frozenset()
    orders = sum(_is_order(file, passage) for passage in run) / len(run)
    size = orders_before[-1] or 1
    share = (orders_before[last_index_under(run[-1])] - orders_before[first.index]) / size
    merit = 2 * orders + 3 * share + min(len(run), 6) / 6 - 1.6
    if first.kind is Kind.TAG or (title and title["word"]):
        merit += 4
    elif first.kind is Kind.HEADING:
        merit += 0.5
    if "@procedure-title" in above and "@reference-title" not in above:
        merit += 2
    elif "@reference-title" in above:
        merit -= 2
    if not orders and not (title and title["word"]):
        merit -= 1
    is_nested = any(NUMBERED_TITLE.match(passage.text) for passage in first.ancestors() if passage.level > 1)
    return merit - 3 * is_nested - 2 * (first.list_depth > 1) - orders_before[first.index] / size / 2


def _is_order(file: ParsedFile, passage: Passage) -> bool:
    reading = file.readings[passage.index]
    opening = reading.tagged.chart.at[0] if reading.tagged else frozenset[str]()
    if "@order" in opening and opening.isdisjoint(_DOUBTS) and reading.classes.isdisjoint(NEGATIONS):
        return True  # the common case, which needs no parse
    directives = reading.directives if "@order" in reading.classes else ()
    actions = next(filter(None, (directive.stated or directive.actions for directive in directives)), None)
    return actions is not None and actions[0].force is not Force.MUST_NOT


def last_index_under(passage: Passage) -> int:
    """Of the last passage that it governs, or its own."""
    return max([passage.index, *(below.index for below in passage.descendants())])


def _as_steps(run: list[Passage]) -> list[Step]:
    steps = []
    numbers = [_item_number(passage) for passage in run]
    is_one_number = len(set(numbers)) == 1  # Markdown counts "1. 1. 1." up
    for position, passage in enumerate(run):
        title = NUMBERED_TITLE.match(passage.text)
        number = (title["named"] or title["bare"]) if title else numbers[position]
        if passage.kind is Kind.TAG and (given := _TAG_NUMBER.search(passage.text)):
            number = given[1]
        elif not number or (not title and is_one_number):
            number = str(position + 1)
        last = run[position + 1].index - 1 if position + 1 < len(run) else _end_of_last(passage)
        word = (title["word"] or "").lower() if title else ""
        steps.append(
            Step(
                passage=passage,
                position=position,
                number=number.lower(),
                word=word,
                title=_title(passage),
                last_index=last,
            )
        )
    return steps


def _end_of_last(passage: Passage) -> int:
    if passage.kind is not Kind.SENTENCE or not passage.parent:
        return last_index_under(passage.item_end or passage)
    is_item = passage.numbered_list is not None
    rest = [
        p for p in passage.parent.children if p.index >= passage.index and not p.level and (p.list_depth or not is_item)
    ]
    return max(map(last_index_under, rest))


def _title(passage: Passage) -> str:
    title = " ".join(title_of(passage).replace("**", "").split())
    return title if len(title) <= _LONGEST_TITLE else title[:_LONGEST_TITLE].rpartition(" ")[0] + "…"
