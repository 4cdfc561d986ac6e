"""The files that a file refers to by their paths, and which of them it says to read or to carry out."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import unquote

from forwardtest.documents.model import Kind, Passage
from forwardtest.documents.sentences import without_code
from forwardtest.model.annotations import ALWAYS, Confidence, Reference, Way
from forwardtest.reading.rules.guards import guard_in_paragraph
from forwardtest.reading.rules.parsed import ParsedFile

_CLUE = re.compile(r"\.[a-z]{2}|\]\(|@|\{")
_LINK = re.compile(r"""\]\( *(?:<([^<>\n]{1,300})>|((?:[^()\s]|\([^()\s]*\)){1,300}))(?: +["'][^)]*)? *\)""")
_IMPORT = re.compile(r"(?<!\S)@([\w.~/-]{0,300}[\w/])")
_NAMED = re.compile(r"(?<![\w/.}>$*@~\[(-])((?:\$\{\w+\}|[\w.-])[\w./-]{0,300}\.[a-z]{2,4})(?![\w/{<*-]|[`*]*\])")
# A path from a folder that is known only once the files are installed: `~/kit/x.md`, `$HOME/x.md`, `{root}/x.md`.
_INSTALLED = re.compile(r"(?<![\w/.}$(])(@?)((?:~|\$\w+|\$?\{[\w-]+\})/[\w./-]{1,300}\.mdc?)(?![\w/{<*-])")
_MENTIONED = re.compile(r"`@([\w.][\w./-]{0,300}\.mdc?)`")  # no host imports it, but an agent opens it
_FIELD_NAME = re.compile(r"\{\{?(\w+)\}")
_STEP_FILE = re.compile(r"(?:step|phase|stage)[-_ ]?\w{0,2}\d|\d+[a-z]?[-_.]", re.IGNORECASE)
_CARRY_OUT = re.compile(
    r"(?:^\W*|[,:;.→]\W{0,9}|\b(?:and|then|to|by|must|now|always)\W{1,9})"
    r"(?:follow(?:ing)?|execute|run|perform|invoke|obey|carry\s+out|work\s+through)\b",
    re.IGNORECASE,
)
_PROMPT = re.compile(r"prompt|template|instruction|brief|persona|follow", re.IGNORECASE)
# What stands just before the file in "continue with `next.md`", and not in "continue with the figures from `notes.md`".
_JUMP_WORDS = re.compile(
    r"\b(?:to|at|with|(?<=continue )in)(?:\s+(?:the|next|step|phase|stage|\d+|file|in))*[\s:,`*(]*(?:\[[^][]*\]\()?\Z"
)


def read_references(file: ParsedFile) -> Iterator[Reference]:
    for reading in file.readings:
        passage = reading.passage
        if reading.ignored_as or passage.kind in (Kind.CODE, Kind.FIELD) or not _CLUE.search(passage.text):
            continue
        targets = list(_targets(passage.text))
        says_to_read = bool(targets) and _says_to_read(file, passage)
        for way, written in targets:
            yield _reference(file, passage, way, written, is_needed=way is Way.IMPORT or says_to_read)
        for way, written in _indirect_targets(file, passage.text):
            if (way, written) not in targets:
                yield _reference(file, passage, way, written, is_needed=False, is_indirect=True)


def is_step_file(target: str) -> bool:
    """Whether its name, such as `step-02.md`, makes it one of a chain."""
    return bool(_STEP_FILE.match(PurePosixPath(target).name))


def _targets(text: str) -> Iterator[tuple[Way, str]]:
    prose = without_code(text) if "](" in text or "@" in text else ""
    yield from ((Way.LINK, text[slice(*link.span(link.lastindex or 0))]) for link in _LINK.finditer(prose))
    yield from ((Way.IMPORT, found[1]) for found in _IMPORT.finditer(prose))
    yield from ((Way.PATH, found[1]) for found in _NAMED.finditer(_LINK.sub("]", text)))


def _indirect_targets(file: ParsedFile, text: str) -> Iterator[tuple[Way, str]]:
    """Paths that start from a variable or a quoted `@`, or that a field of the frontmatter holds."""
    for found in _INSTALLED.finditer(text):
        yield Way.IMPORT if found[1] else Way.PATH, found[2]
    yield from ((Way.PATH, found[1]) for found in _MENTIONED.finditer(text))
    for found in _FIELD_NAME.finditer(text):
        if (value := file.document.frontmatter.text(found[1])).endswith(".md"):
            yield Way.PATH, value


def _reference(
    file: ParsedFile, passage: Passage, way: Way, written: str, is_needed: bool, is_indirect: bool = False
) -> Reference:
    target, _, anchor = map(unquote, written.partition("#"))
    if not target.lower().endswith((".md", ".mdc")):
        return Reference(passage=passage, way=way, target=target, anchor=anchor, is_needed=is_needed)
    classes = file.classes(passage)
    offset = max(0, passage.text.find(written))
    is_jump = (
        "@goes-to" in classes
        and "@write" not in classes
        and _is_ordered(file, passage)
        and bool(_JUMP_WORDS.search(passage.text, 0, offset))
    )
    hands_over = way is Way.IMPORT or is_jump or _says_to_carry_out(file, passage, target)
    guard = guard_in_paragraph(file, passage, offset) if hands_over else ALWAYS
    is_optional = "@if-there" in classes
    return Reference(
        passage=passage,
        confidence=Confidence.MEDIUM if is_optional else Confidence.HIGH,
        way=way,
        target=target,
        anchor=anchor,
        is_needed=is_needed,
        is_read=is_indirect and _says_to_read(file, passage),
        hands_over=hands_over,
        returns=not is_jump and not (guard != ALWAYS and is_step_file(target)),
        guard=guard,
    )


def _with_lead_in(passage: Passage) -> list[Passage]:
    lead_in = [passage.parent] if passage.parent and passage.parent.text.rstrip("*").endswith(":") else []
    return [passage, *lead_in]


def _says_to_read(file: ParsedFile, passage: Passage) -> bool:
    readings = [file.readings[near.index] for near in _with_lead_in(passage)]
    if all(reading.classes.isdisjoint(("@reads-file", "@launch")) for reading in readings):
        return False
    mentions = [mention for reading in readings for mention in reading.mentions]
    kinds = {mention.kind for mention in mentions if not mention.is_negated}
    return "further-reading" not in kinds and not kinds.isdisjoint(("reads-file", "launch"))


def _is_ordered(file: ParsedFile, passage: Passage) -> bool:
    directives = file.readings[passage.index].directives
    return any(action.is_told and not action.is_ban for directive in directives for action in directive.stated)


def _says_to_carry_out(file: ParsedFile, passage: Passage, target: str) -> bool:
    near = _with_lead_in(passage)
    if is_step_file(target) and re.match(r"\W*next\b", near[-1].text, re.IGNORECASE):
        return True
    if not _says_to_read(file, passage) or not any(_is_ordered(file, one) for one in near):
        return False
    is_prompt = any("@launch" in file.classes(one) and _PROMPT.search(one.text) for one in near)
    return is_prompt or is_step_file(target) or any(_CARRY_OUT.search(one.text) for one in near)
