"""What a procedure requires of the commands in a run: its prohibitions, gates and bounds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Force
from forwardtest.model.file import File
from forwardtest.model.fixture import Form
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.limits import Limit, limits_in
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading
from forwardtest.reading.rules.words import split_words
from forwardtest.runs.commands import Words, command_rule, fits, pattern_of

_CODE_SPAN = re.compile(r"`([^`]+)`")
_BEFORE = re.compile(r"\b(?:before|prior to)\b", re.IGNORECASE)
_LEADS_GATE = re.compile(r"\b(?:before|prior to)\b|^\W*pre-(?=\w+ (?:check|gate|step|verif|valid))", re.IGNORECASE)
_UNTIL = re.compile(r"\b(?:until|unless|without|before)\b", re.IGNORECASE)
_CONDITIONAL = (Form.LEADING, Form.TRAILING, Form.UNLESS, Form.UNTIL, Form.OTHERWISE, Form.LISTED)


@dataclass(frozen=True)
class Wording:
    """A procedure with the rules reader's parse of its files, since commands are found in the very words."""

    procedure: Procedure
    parse: Callable[[File], ParsedFile]

    @property
    def lexicon(self) -> Lexicon:
        return self.parse(self.procedure.entry).lexicon

    def readings(self) -> Iterator[Reading]:
        files = map(self.parse, self.procedure.files)
        return (reading for file in files for reading in file.readings if not reading.ignored_as)

    def reading_of(self, passage: Passage) -> Reading:
        return self.parse(self.procedure.file_of(passage)).readings[passage.index]


@dataclass(frozen=True)
class Ban:
    """Commands that the instructions forbid."""

    commands: list[Words]
    passage: Passage


@dataclass(frozen=True)
class Gate:
    """Checks that must pass before some commands."""

    checks: list[Words]
    guarded: list[Words]
    passage: Passage

    @property
    def needs_all(self) -> bool:
        return "` or `" not in self.passage.text


@dataclass(frozen=True)
class Bound:
    """A limit on how often some commands may run."""

    commands: list[Words]  # none: it bounds launches
    limit: Limit


def commands_in(passage: Passage, start: int = 0, end: int | None = None) -> list[Words]:
    if passage.kind is Kind.CODE:
        return list(filter(None, [pattern_of(passage.text.removeprefix("$ "))]))
    spans = (
        span for span in _CODE_SPAN.finditer(passage.text) if start <= span.end() and span.start() < (end or span.end())
    )
    return list(filter(None, (pattern_of(span[1]) for span in spans)))


def _is_conditional(wording: Wording, passage: Passage) -> bool:
    """A record does not show whether a condition held, so a rule that has one is not held against a run."""
    readings = map(wording.reading_of, (passage, *passage.ancestors()))
    return any(
        r.passage.text.startswith("For ") or "optional" in r.names or any(d.form in _CONDITIONAL for d in r.directives)
        for r in readings
    )


@cache
def _ban_patterns() -> list[re.Pattern[str]]:
    parts = command_rule("ban-parts")
    return [re.compile(re.sub(r"\{([a-z]+)\}", lambda name: parts[name[1]], one)) for one in command_rule("bans")]


def _outline(passage: Passage) -> str:
    """Its words, with § for each code span."""
    text = _CODE_SPAN.sub("§", passage.text.replace("§", "")).replace("’", "'")
    return " ".join(re.sub(r"[*_❌]", "", text).lower().split())


def bans(wording: Wording) -> Iterator[Ban]:
    for reading in (one for one in wording.readings() if one.tagged and one.passage.kind is not Kind.CODE):
        passage, outline = reading.passage, _outline(reading.passage)
        if "except" in outline or _is_conditional(wording, passage):
            continue
        if re.fullmatch(command_rule("ban-titles"), outline.rstrip(":")):
            items = (item for item in passage.children if item.text[0] == "`" and not _is_conditional(wording, item))
            yield from (Ban(commands_in(item)[:1], item) for item in items)
        elif commands := [*_forbidden_in_code(passage, outline), *_forbidden_in_words(reading)]:
            yield Ban(commands, passage)


def _forbidden_in_code(passage: Passage, outline: str) -> Iterator[Words]:
    spans = [pattern_of(span) for span in _CODE_SPAN.findall(passage.text)]
    for found in (found for pattern in _ban_patterns() for found in pattern.finditer(outline)):
        first = outline.count("§", 0, found.start("banned"))
        last = first + found["banned"].count("§")
        part = spans[last] if found.groupdict().get("part") else ()
        yield from (command + part for command in spans[first:last])


def _forbidden_in_words(reading: Reading) -> Iterator[Words]:
    for action in (action for directive in reading.alone for action in directive.stated):
        if action.is_ban and action.is_told:
            deed = " ".join(stem for stem in action.deed.stems if stem not in command_rule("deed-fillers"))
            yield from map(pattern_of, command_rule("deeds").get(deed, ()))


def gates(wording: Wording) -> Iterator[Gate]:
    yield from _stated_gates(wording)
    yield from _listed_gates(wording)
    known = [*map(pattern_of, command_rule("outward")), *map(pattern_of, command_rule("gated"))]
    procedure = wording.procedure
    for check in procedure.operations_of("verify"):
        step = procedure.step_of(check.passage)
        if step and not _is_conditional(wording, check.passage):
            later = wording.parse(procedure.entry).readings[step.last_index + 1 : procedure.steps[-1].last_index + 1]
            ordered = (
                command for reading in later if not reading.ignored_as for command in commands_in(reading.passage)
            )
            guarded = [pattern for command in ordered for pattern in known if fits(pattern, command)]
            yield Gate(_programs(wording, commands_in(check.passage)), guarded, check.passage)


def _stated_gates(wording: Wording) -> Iterator[Gate]:
    """As in "run `make test` before committing" and "never push without running `make test`"."""
    for reading in wording.readings():
        passage = reading.passage
        actions = [action for directive in reading.directives for action in directive.actions if action.is_told]
        if (
            passage.kind is Kind.CODE
            or not actions
            or "`" not in passage.text
            or "@if" in reading.classes
            or passage.text.startswith("For ")
        ):
            continue
        is_ban = actions[0].is_ban
        joint = (_UNTIL if is_ban else _BEFORE).search(passage.text)
        if not joint or actions[0].force is Force.MAY:
            continue
        size = len(passage.text)
        first, second = (0, joint.start()), (joint.end(), size)
        if not passage.text[: joint.start()].strip("*_ "):  # "Before committing, run…"
            comma = passage.text.find(",")
            first, second = (comma, size), (joint.end(), comma)
        checking, guarded = (second, first) if is_ban else (first, second)
        named = _deeds(wording, passage.text[slice(*guarded)])
        if min(checking[1], guarded[1]) > 0:
            checks = _programs(wording, commands_in(passage, *checking))
            yield Gate(checks, _programs(wording, commands_in(passage, *guarded)) or named, passage)


def _listed_gates(wording: Wording) -> Iterator[Gate]:
    """The commands under a heading or a lead-in such as "Before committing"."""
    for lead in (reading.passage for reading in wording.readings() if reading.passage.children):
        joint = _LEADS_GATE.search(lead.text)
        if not joint or not (lead.level or lead.text.rstrip("*_ ").endswith(":")) or not _is_required(wording, lead):
            continue
        end = next((n for n in range(joint.end(), len(lead.text)) if lead.text[n] in ",:"), len(lead.text))
        guarded = _programs(wording, commands_in(lead, joint.end(), end)) or _deeds(
            wording, lead.text[joint.end() : end]
        )
        for item in (item for item in lead.descendants() if _is_required(wording, item, lead)):
            is_order = (
                item.kind is Kind.CODE
                or item.text.lstrip("[ x]").startswith("`")
                or "@order" in wording.reading_of(item).classes
            )
            commands = _programs(wording, commands_in(item)) if is_order else []
            yield Gate([one for one in commands if _is_gate_command(one, guarded)], guarded, item)


def _is_gate_command(command: Words, guarded: list[Words]) -> bool:
    return command[0] not in command_rule("no-checks") and not any(fits(pattern, command) for pattern in guarded)


def _is_required(wording: Wording, passage: Passage, lead: Passage | None = None) -> bool:
    """Whether neither it nor anything between it and its lead-in is conditional, optional or a prohibition."""
    above = takewhile(lambda one: one is not lead, passage.ancestors()) if lead else ()
    for reading in map(wording.reading_of, (passage, *above)):
        actions = (action for directive in reading.alone for action in directive.stated)
        if reading.passage.kind is Kind.CODE:
            if reading.passage.language not in command_rule("shell-fences") or re.search(
                r"#.*\b(if|optional|or)\b", reading.passage.text
            ):
                return False
        elif (
            "@if" in reading.classes
            or "optional" in reading.passage.text.lower()
            or any(one.is_ban or one.force is Force.MAY for one in actions)
        ):
            return False
    return True


def _deeds(wording: Wording, text: str) -> list[Words]:
    stems = {wording.lexicon.stem(word.text) for word in split_words(text)}
    return [pattern_of(one) for stem in sorted(stems) for one in command_rule("gated-deeds").get(stem, ())]


def _programs(wording: Wording, commands: list[Words]) -> list[Words]:
    """Without the code spans that only name a file, a branch or a value."""
    is_a = wording.lexicon.is_a
    return [c for c in commands if (c[1:] and c[0][0] != "-") or is_a(c[0], "@ordinary-command", "@program", "@script")]


def bounds(wording: Wording) -> Iterator[Bound]:
    """A limit is on the command in its own sentence, else on the nearest before it in its step or paragraph."""
    for reading in wording.readings():
        passage, step = reading.passage, wording.procedure.step_of(reading.passage)
        for limit in limits_in(reading, wording.lexicon):
            for earlier in reversed(wording.parse(wording.procedure.file_of(passage)).readings[: passage.index + 1]):
                if earlier.passage.block != passage.block and not (step and step.holds(earlier.passage)):
                    break
                commands = _programs(wording, commands_in(earlier.passage))
                if commands or any(mention.kind == "launch" for mention in earlier.mentions):
                    yield Bound(commands[:1], limit)
                    break
