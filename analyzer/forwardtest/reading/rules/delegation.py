"""The subagents, skills and commands that a file hands work to by name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from forwardtest.documents.markdown import CELL_BREAK
from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import Confidence, Reference, Way
from forwardtest.reading.rules.guards import guard_in_paragraph
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.sources.lazy import lazy

_NAME = r"(?P<name>[A-Za-z][\w-]{0,80}(?:::?[\w-]{1,80}){0,3})(?![\w/<{$-]|[.:]:?[\w<{$])"
_OPEN, _CLOSE = r"""(?:\*{0,2}[`"'“]|\*\*)[@/$]?""", r"""(?:[`"'”]\*{0,2}|\*\*)"""
_AGENT, _SKILL = r"(?i:sub-?agent|agent|teammate|worker)\b", r"(?i:skill|slash\s+command)\b"
_LONGEST_GAP = {Way.AGENT: 7, Way.NAME: 7, Way.SKILL: 4}  # words between a verb and the name that it acts on
_HANDS_TO = ("launch", "spawn", "dispatch", "invoke", "ask", "have", "to")
_QUOTED = f"{_OPEN}{_NAME}{_CLOSE}"


class _Pattern:
    """One way to write a name."""

    def __init__(
        self, clues: Sequence[str], way: Way, regex: str, is_certain: bool = False, is_call: bool = False
    ) -> None:
        self.clues, self.way, self._regex = clues, way, regex
        self.is_certain = is_certain  # it is a name even if nothing is called that
        self.is_call = is_call  # it needs no verb

    @lazy
    def regex(self) -> re.Pattern[str]:
        return re.compile(self._regex)


_SAYS_AGENT, _SAYS_SKILL = ("agent", "teammate", "worker"), ("skill", "command")
# In order of precedence, each after its clues: a passage that has none of them in lower case is not searched.
_PATTERNS = (
    _Pattern(
        ["agent_type"],
        Way.AGENT,
        rf"""\b(?:subagent|agent)_type["'`]?\s*[:=]?\s*["'`]{_NAME}""",
        is_certain=True,
        is_call=True,
    ),
    _Pattern(
        ["agent_type"], Way.AGENT, rf"\bsubagent_type\s*[:=]\s*{_NAME}(?=[`,.)]|\s*$)", is_certain=True, is_call=True
    ),
    _Pattern(["agent"], Way.AGENT, rf"""\b(?:agent_?[nN]ame|agent)["']?\s*[:=]\s*["'`]?{_NAME}""", is_call=True),
    _Pattern(
        ["task", "agent"], Way.AGENT, rf"""\b(?:Task|Agent)(?:\(\s*["']?|\s+(?=[\w:-]+\()){_NAME}""", is_call=True
    ),
    _Pattern(
        ["skill("], Way.SKILL, rf"""\bSkill\(\s*(?:\w+\s*[:=]\s*["']|["'])?/?{_NAME}""", is_certain=True, is_call=True
    ),
    _Pattern(_SAYS_AGENT, Way.AGENT, rf"{_QUOTED}\s+{_AGENT}", is_certain=True),
    _Pattern(_SAYS_SKILL, Way.SKILL, rf"{_QUOTED}\s+{_SKILL}", is_certain=True),
    _Pattern(_SAYS_AGENT, Way.AGENT, rf"\b{_AGENT}\s+(?:named\s+|called\s+)?{_QUOTED}", is_certain=True),
    _Pattern(_SAYS_SKILL, Way.SKILL, rf"\b{_SKILL}\s+(?:named\s+|called\s+)?{_QUOTED}", is_certain=True),
    _Pattern([" /", "`/", "*/"], Way.SKILL, rf"\b(?i:run|invoke|execute)\s+(?:the\s+)?[`*]*/{_NAME}", is_certain=True),
    _Pattern(["`/"], Way.SKILL, rf"`/{_NAME}`\s+command", is_certain=True),
    # The rest count only if something has that name.
    _Pattern(["/"], Way.SKILL, rf"/(?<![\w/.>}})~<\]]/){_NAME}"),
    _Pattern([f" {word}" for word in (*_SAYS_AGENT, "sub")], Way.AGENT, rf"(?<![\w:-]){_NAME}\s+{_AGENT}"),
    _Pattern(
        [f" {word}" for word in (*_SAYS_AGENT, "sub")],
        Way.AGENT,
        rf"(?<![\w-])(?=(?P<name>[A-Za-z]+\s[A-Za-z]+)\s+{_AGENT})",
    ),
    _Pattern([" skill", " command"], Way.SKILL, rf"(?<![\w:-]){_NAME}[`*]*\s+(?:{_SKILL}|command\b)"),
    _Pattern(["@"], Way.NAME, rf"@(?<![\w.]@)(?:agent-)?{_NAME}"),
    _Pattern(["$"], Way.SKILL, rf"\$(?<![\w.]\$)(?=[a-z]){_NAME}"),
    _Pattern([f":{letter}" for letter in ascii_lowercase], Way.NAME, rf"(?<![\w:/-])(?=[\w-]+:[a-z]){_NAME}"),
    _Pattern(
        [f"{word} " for word in _HANDS_TO],
        Way.NAME,
        rf"\b(?i:{'|'.join(_HANDS_TO)})\s+(?:the\s+|an?\s+)?(?:{_OPEN}|(?=\w+-\w)){_NAME}",
    ),
)
_CLUE = re.compile(r"agent|skill|worker|teammate|command|launch|spawn|dispatch|invoke|delegate|ask|ha[vn]|[/@$:]")
_LAUNCHES = ("launch", "spawn", "dispatch", "delegate")
_LAUNCHES_LIST = re.compile(rf"(?<!not )\b(?:{'|'.join(_LAUNCHES)})\b", re.IGNORECASE)
_LISTED = re.compile(rf"\W{{0,4}}{_NAME}")


def read_delegations(file: ParsedFile) -> Iterator[Reference]:
    texts, hinted = file.document.texts, defaultdict(list)
    for pattern in _PATTERNS:
        for index in texts.holding(pattern.clues):
            hinted[index].append(pattern)
    lead_ins = (file.document.passages[index] for index in texts.holding((*_LAUNCHES, "agent")))
    listed = {item.index for lead_in in lead_ins if not lead_in.level for item in lead_in.children}
    fields = range(len(file.document.frontmatter.entry_spans))
    for index in sorted({*hinted, *listed, *fields}):
        passage = file.document.passages[index]
        if passage.kind is Kind.FIELD:
            yield from _in_frontmatter(file, passage)
        elif _may_give_orders(file, passage):
            yield from _in_passage(file, passage, hinted[index] if _CLUE.search(texts.lower[index]) else ())


def _may_give_orders(file: ParsedFile, passage: Passage) -> bool:
    # A call is written in whatever language its fence names, and is an order all the same.
    is_call = passage.kind is Kind.CODE and "subagent_type" in passage.text
    ignored_as = file.readings[passage.index].ignored_as
    return (not ignored_as or (is_call and ignored_as == "sample code")) and passage.level != 1


def _in_frontmatter(file: ParsedFile, field: Passage) -> Iterator[Reference]:
    """A forked skill runs as its `agent`, and a subagent starts with its `skills` loaded."""
    key, frontmatter = field.text.partition(":")[0], file.document.frontmatter
    if key == "skills" or (key == "agent" and frontmatter.text("context") == "fork"):
        way = Way.SKILL if key == "skills" else Way.AGENT
        for name in frontmatter.names(key):
            yield Reference(passage=field, way=way, target=name, is_needed=False, is_read=True)


def _in_passage(file: ParsedFile, passage: Passage, patterns: Sequence[_Pattern]) -> Iterator[Reference]:
    classes = file.classes(passage)
    found: dict[str, tuple[int, Way, bool]] = {}
    for pattern in patterns:
        for match in pattern.regex.finditer(passage.text):
            name, offset = match["name"].replace("::", ":"), match.start("name")
            if name not in found and _is_ordered(
                file, passage, offset, Way.NAME if pattern.is_certain else pattern.way, pattern.is_call
            ):
                found[name] = offset, pattern.way, pattern.is_certain and "@if-there" not in classes
    if not found and (listed := _listed_worker(file, passage)):
        found[listed] = 0, Way.AGENT, False
    if not found and (routed := _routed_worker(passage)):
        found[routed] = 0, Way.AGENT, True
    if not found or "@only-advice" in classes or _is_aside(file, passage):
        return
    for name, (offset, way, is_certain) in sorted(found.items(), key=lambda item: item[1][0]):
        yield Reference(
            passage=passage,
            confidence=Confidence.HIGH if is_certain else Confidence.MEDIUM,
            way=way,
            target=name,
            is_needed=False,
            hands_over=True,
            guard=guard_in_paragraph(file, passage, offset),
        )


def _is_aside(file: ParsedFile, passage: Passage) -> bool:
    lead_in = passage.parent
    return file.is_aside(passage) or (
        lead_in is not None and lead_in.level != 1 and "@only-advice" in file.classes(lead_in)
    )


def _routed_worker(row: Passage) -> str:
    """The name in a table's column of subagent types."""
    if row.kind is not Kind.ROW or not row.parent:
        return ""
    cells = zip(row.parent.text.split(CELL_BREAK), row.text.split(CELL_BREAK), strict=False)
    names = (
        re.fullmatch(rf"\W*{_NAME}\W*", cell)
        for title, cell in cells
        if re.search(r"agent[_ ]type", title, re.IGNORECASE)
    )
    return next((name["name"] for name in names if name), "")


def _listed_worker(file: ParsedFile, item: Passage) -> str:
    """The name that opens an item under a lead-in such as "Launch these agents:"."""
    lead_in = item.parent
    if lead_in and not lead_in.level and item.kind is Kind.SENTENCE and _LAUNCHES_LIST.search(lead_in.text):
        opening = _LISTED.match(item.text)
        if opening and (opening.start("name") or "-" in opening["name"]):
            return opening["name"]
    return ""


def _is_ordered(file: ParsedFile, passage: Passage, offset: int, way: Way, is_call: bool = False) -> bool:
    """Whether the name at this offset is the object of an order, and not something forbidden, quoted or described."""
    reading = file.readings[passage.index]
    actions = [one for directive in reading.directives for one in directive.stated if one.span[0] <= offset]
    clause = max(actions, key=lambda action: action.span[0], default=None)
    if clause and clause.is_ban and offset >= clause.deed.forbidden_span[0]:
        return False
    if is_call:
        return True
    if passage.kind is Kind.CODE:  # a command alone on its line, under a lead-in such as "Run:"
        return offset <= 1 and passage.parent is not None and _leads_to_command(file, passage.parent)
    if not clause or not clause.is_told or reading.tagged is None:
        return False
    chart = reading.tagged.chart
    words = [
        n for n, (start, _) in enumerate(chart.spans) if clause.span[0] <= start < offset and not chart.has(n, "@mark")
    ]
    before = words[-_LONGEST_GAP[way] :]
    verbs = [n for n in before if chart.has(n, "@carries-out") or chart.has(n, "@goes-to") or chart.has(n, "via")]
    return any(not chart.words[n].in_quotes and not chart.has(n, "@participle") for n in verbs)


def _leads_to_command(file: ParsedFile, lead_in: Passage) -> bool:
    return lead_in.kind is Kind.SENTENCE and _is_ordered(file, lead_in, len(lead_in.text), Way.AGENT)
