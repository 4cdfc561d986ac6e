"""The parts of a file that are not simply followed in turn: modes, workers' prompts and asides."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import Operation, Part, PartKind, Step, holding
from forwardtest.model.titles import bare_title, title_key
from forwardtest.reading.rules.outline import last_index_under
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.sources.data import load_data

_MODE_TITLE = re.compile(
    r"""\W*(?: (?:(?:if|when|in|for)\s.{0,20}?)? (?:[\w-]+\s+)? \W?(?P<before>[\w-]+)\W?\s+mode\b
      | mode\W+(?P<after>[\w-]+)
      | (?P<speed>quick|fast|full|light|deep|standard|manual|short|long|express)\s+(?:path|track|route)\b
      | (?:option|path|route|track|variant|alternative)\s+(?P<letter>[a-z]|\d+)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
_PROMPT_FIELD = re.compile(r"""\W*(?:prompt|message|instructions)["']?\s*[:=]""", re.IGNORECASE)


def read_parts(file: ParsedFile, steps: tuple[Step, ...], operations: Sequence[Operation]) -> list[Part]:
    launches = {one.passage: one for one in operations if one.kind == "launch"}
    prompts = [prompt for passage in launches for prompt in _prompts_of(file, passage)]
    found = [_apart(_modes(file)), _apart([*prompts, *_prompt_sections(file, steps)]), _apart(_asides(file, steps))]
    return sorted((part for parts in found for part in parts), key=lambda part: part.passage.index)


def _apart(parts: Iterable[Part]) -> Iterator[Part]:
    """The outermost, in reading order."""
    end = -1
    for part in sorted(parts, key=lambda part: part.passage.index):
        if part.passage.index > end:
            end = part.last_index
            yield part


def _modes(file: ParsedFile) -> Iterator[Part]:
    """Two or more titles side by side, such as "Quick mode" and "Full mode"."""
    beside: dict[tuple[Passage | None, int], list[tuple[Passage, str]]] = defaultdict(list)
    for reading in file.readings:
        passage = reading.passage
        is_title = passage.level > 1 or (passage.children and passage.text.startswith("**"))
        if is_title and not reading.ignored_as and (name := _mode_name(file, passage)):
            beside[passage.parent, passage.level].append((passage, name))
    for modes in beside.values():
        for title, name in modes if len({name for _, name in modes}) > 1 else ():
            yield Part(
                passage=title, kind=PartKind.MODE, last_index=last_index_under(title), names=(name,), anchor=modes[0][0]
            )


def _mode_name(file: ParsedFile, title: Passage) -> str:
    found = _MODE_TITLE.match(bare_title(title.text))
    name = found[found.lastindex or 0].lower() if found else ""
    first_word = title_key(title.text).partition(" ")[0]
    # "Choose the mode" and "Failure mode" are not modes.
    return "" if file.lexicon.is_a(first_word, "@about-modes") or file.lexicon.is_a(name, "@about-modes") else name


def _prompts_of(file: ParsedFile, launch: Passage) -> Iterator[Part]:
    """The fence or the quotation that follows a launch, or the `prompt` field of a call."""
    passages, first = file.document.passages, launch.index + 1
    if launch.kind is Kind.CODE:
        lines = list(takewhile(lambda one: one.fence is launch.fence, _from(passages, first)))
        start = next((line for line in lines if _PROMPT_FIELD.match(line.text)), None)
        end = next(
            (
                line.index - 1
                for line in lines
                if start and line.index > start.index and "@launch" in file.classes(line) and not _is_under(line, start)
            ),
            None,
        )
        if start:
            yield Part(passage=start, kind=PartKind.PROMPT, last_index=end or lines[-1].index, anchor=launch)
        return
    paragraph = [launch, *takewhile(lambda one: one.block == launch.block, _from(passages, first))]
    following = _from(passages, paragraph[-1].index + 1)
    start = next(following, None)
    if (
        start
        and not _is_set_off(start)
        and start.text.rstrip("*_").endswith(":")
        and "@leads-to-prompt" in file.classes(start)
    ):
        paragraph.append(start)
        start = next(following, None)
    is_announced = any("@leads-to-prompt" in file.classes(one) for one in paragraph) or paragraph[-1].text.endswith(":")
    if start and is_announced and _is_set_off(start) and not _is_set_off(launch):
        rest = list(takewhile(lambda one: one.fence is start.fence if start.fence else _is_quoted(one), following))
        if not any("@launch" in file.classes(one) for one in [start, *rest[:2]] if _is_call(one)):
            yield Part(passage=start, kind=PartKind.PROMPT, last_index=[start, *rest][-1].index, anchor=launch)


def _from(passages: Sequence[Passage], index: int) -> Iterator[Passage]:
    return (passages[position] for position in range(index, len(passages)))


def _is_under(line: Passage, above: Passage) -> bool:
    return any(one is above for one in line.ancestors())


def _is_call(line: Passage) -> bool:
    return line.kind is Kind.CODE and bool(re.match(r"\W*(?:[\w.]+\s*[(:=]|(?:Task|Agent) tool)", line.text))


def _is_set_off(passage: Passage) -> bool:
    is_shell = passage.language in load_data("rules/markup.yaml")["shell-languages"]
    return not is_shell if passage.kind is Kind.CODE else _is_quoted(passage)


def _is_quoted(passage: Passage) -> bool:
    return passage.source.lines[passage.line - 1].lstrip().startswith(">")


def _prompt_sections(file: ParsedFile, steps: tuple[Step, ...]) -> Iterator[Part]:
    for reading in file.readings:
        title = reading.passage
        if title.level > 1 and "@prompt-title" in reading.classes and not holding(steps, title):
            yield Part(passage=title, kind=PartKind.PROMPT, last_index=last_index_under(title), names=reading.names)


def _asides(file: ParsedFile, steps: tuple[Step, ...]) -> Iterator[Part]:
    starts = {step.passage for step in steps}
    for reading in file.readings:
        title, classes = reading.passage, reading.classes
        if (
            title.level > 1
            and title not in starts
            and not classes.isdisjoint(("@recovery-topic", "@aside-title", "@fault-title"))
        ):
            last_index = last_index_under(title)
            if not (steps and title.index < steps[0].passage.index <= last_index):
                yield Part(passage=title, kind=PartKind.ASIDE, last_index=last_index)
