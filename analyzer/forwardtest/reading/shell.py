"""The shell commands in a document, parsed with tree-sitter. Nothing is run."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from forwardtest.documents.model import Document, Kind, Passage
from forwardtest.sources.lazy import lazy

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

_FENCES = ("bash", "sh", "shell", "zsh")
_PLACEHOLDER = re.compile(r"(?<!<)<([A-Za-z][\w ./:|-]{0,60})>")  # which a shell would take for redirections
_SPAN = re.compile(r"`([\w$.\"][^`]*[ /][^`]+)`")
_LONGEST = 20_000  # characters


@cache
def _parser() -> Parser:
    import tree_sitter
    import tree_sitter_bash

    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_bash.language()))


@dataclass(eq=False)
class Snippet:
    """A shell fence, or a code span that may be a command."""

    text: str
    passages: list[Passage]  # each line of a fence that is not blank, or the sentence of a span

    @property
    def is_fence(self) -> bool:
        return self.passages[0].kind is Kind.CODE

    @lazy
    def _by_type(self) -> dict[str, list[Node]]:
        text = _PLACEHOLDER.sub(lambda found: "%" + re.sub(r"\W", "_", found[1]), self.text)
        nodes = defaultdict(list)
        for node in below(_parser().parse(text.encode(errors="replace")).root_node):
            nodes[node.type].append(node)
        return nodes

    def nodes(self, *types: str) -> list[Node]:
        return [node for name in types for node in self._by_type.get(name, ())]

    def passage_of(self, node: Node) -> Passage:
        return self.passages[min(node.start_point[0], len(self.passages) - 1)]

    @lazy
    def commands(self) -> list[tuple[Node, list[str]]]:
        """Each simple command, with its words unquoted."""
        return [(node, words) for node in self.nodes("command") if (words := words_of(node))]

    @lazy
    def assigned(self) -> dict[str, Node]:
        """Where each variable is first given a value."""
        found: dict[str, Node] = {}
        for node in self.nodes("variable_assignment", "for_statement"):
            target = node.child_by_field_name("name") or node.child_by_field_name("variable")
            found.setdefault(text_of(target).partition("[")[0], node)
        for node, words in self.commands:
            if words[0] in ("read", "mapfile", "readarray", "getopts") or words[:2] == ["printf", "-v"]:
                found |= {word: node for word in words[1:] if word not in found}
        return found | {name: node for node in self.nodes("expansion") if (name := _match(r"\$\{(\w+):?=", node))}

    @lazy
    def used(self) -> dict[str, Node]:
        """Where each variable is first used with no default."""
        nodes = sorted(self.nodes("simple_expansion", "expansion"), key=lambda node: -node.start_byte)
        guarded = set(re.findall(r"\$\{(\w+):?[-=+?]", self.text)) | set(re.findall(r'-[nz] +"?\$\{?(\w+)', self.text))
        return {name: node for node in nodes if (name := _match(r"\$\{?([A-Za-z]\w*)", node)) and name not in guarded}


def below(top: Node) -> Iterator[Node]:
    """The node and all within it, in order."""
    pending = [top]
    while pending:
        yield (node := pending.pop())
        pending += reversed(node.named_children)


def above(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def words_of(command: Node) -> list[str]:
    parts = (*command.children_by_field_name("name"), *command.children_by_field_name("argument"))
    return [re.sub("[\"']", "", text_of(part)) for part in parts]


def _match(pattern: str, node: Node) -> str:
    found = re.match(pattern, text_of(node))
    return found[1] if found else ""


def snippets_in(document: Document) -> Iterator[Snippet]:
    for _, group in groupby(document.passages, lambda passage: id(passage.fence) if passage.fence else None):
        passages = list(group)
        if passages[0].kind is not Kind.CODE:
            sentences = (one for one in passages if one.kind is Kind.SENTENCE and "`" in one.text)
            spans = ((span, one) for one in sentences for span in one.text.split("`")[1::2])
            yield from (Snippet(span.replace("\n", " "), [one]) for span, one in spans if _SPAN.fullmatch(f"`{span}`"))
        elif passages[0].language in _FENCES:
            text = "\n".join(one.text.removeprefix("$ ") for one in passages)
            yield from [Snippet(text, passages)] * (len(text) <= _LONGEST)
