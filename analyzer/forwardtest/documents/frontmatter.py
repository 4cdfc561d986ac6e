"""A file's YAML frontmatter, as far as it can be read."""

import re
from dataclasses import dataclass, field

import yaml

from forwardtest.sources.data import StringLoader, check_depth

_BLOCK = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_ENTRY = re.compile(r"^([\w-]+):(.*(?:\n[ \t-].*)*)", re.MULTILINE)
_KEY = re.compile(r"\s*[\w\"'$.-]+ ?:(?!//)|\s*[{%]")
_STEP = re.compile(r"^\d+[.)] ", re.MULTILINE)
_OPENING = re.compile(r"\A---[ \t]*\n[\w-]+:")


@dataclass(frozen=True)
class Field:
    """One key's value, and the line that it is on."""

    line: int
    shape: str  # text, list or map
    text: str = ""
    items: tuple[str, ...] = ()  # of a list
    is_flat: bool = True  # it holds no list or map


@dataclass
class Frontmatter:
    """The YAML block at the top of a file, or what is wrong with it."""

    span: tuple[int, int] = (0, 0)
    entry_spans: list[tuple[int, int]] = field(default_factory=list)
    fields: dict[str, Field] = field(default_factory=dict)
    problem: tuple[int, str] | None = None  # a line, and what is wrong there

    def text(self, key: str) -> str:
        return self.fields[key].text.strip() if key in self.fields else ""

    def is_true(self, key: str) -> bool:
        return self.text(key).lower() in ("true", "yes", "on", "1")

    def names(self, key: str) -> list[str]:
        """A list, or text such as "Read, Bash(git add *)", without the specifiers."""
        listed = " ".join(self.fields[key].items) or self.text(key) if key in self.fields else ""
        return re.findall(r"[\w*:/-]+", re.sub(r"\([^()]*\)", "", listed))


def read_frontmatter(text: str) -> Frontmatter:
    block = _BLOCK.match(text)
    if not block:
        return Frontmatter(problem=(1, "it is never closed by a second ---") if _OPENING.match(text) else None)
    entries = list(_ENTRY.finditer(text, *block.span(1)))
    opening = next((line for line in block[1].split("\n") if line.strip() and not line.startswith("#")), "")
    if not entries or not _KEY.match(opening):  # prose between two rules
        return Frontmatter()
    first_line = text.count("\n", 0, block.start(1)) + 1
    frontmatter = Frontmatter(block.span(), [entry.span() for entry in entries])
    try:
        check_depth(block[1])
        # Composing leaves aliases unexpanded, so they cannot multiply.
        top = yaml.compose(block[1], StringLoader)
        if not isinstance(top, yaml.MappingNode):
            raise yaml.YAMLError("it is not a set of keys and values")
        frontmatter.fields = {str(key.value): _field(first_line + key.start_mark.line, node) for key, node in top.value}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = min(first_line + mark.line, first_line + block[1].count("\n") - 1) if mark else first_line
        frontmatter.problem = line, str(getattr(error, "problem", None) or error).partition("\n")[0]
        # Lenient hosts still read what they can, line by line.
        lines = (first_line + text.count("\n", block.start(1), entry.start()) for entry in entries)
        frontmatter.fields = {
            e[1]: Field(n, "text", e[2].strip().strip("\"'")) for n, e in zip(lines, entries, strict=True)
        }
        if _STEP.search(block[1]):  # an agent would follow these, so they are analysed with the body
            frontmatter.span, frontmatter.entry_spans = (0, 0), []
    return frontmatter


def _field(line: int, node: yaml.Node) -> Field:
    if isinstance(node, yaml.ScalarNode):
        return Field(line, "text", node.value)
    is_list = isinstance(node, yaml.SequenceNode)
    members = node.value if is_list else [member for _, member in node.value]
    texts = tuple(member.value for member in members if isinstance(member, yaml.ScalarNode))
    return Field(line, "list" if is_list else "map", items=texts, is_flat=len(texts) == len(members))
