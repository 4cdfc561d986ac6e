"""Parse a sentence's pieces with grammars/sentence.lark, and say which of them govern which."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import Lexer

from forwardtest.model.fixture import Form
from forwardtest.sources.data import data_path


@dataclass(frozen=True)
class Guard:
    """The piece that holds a condition, and how it is attached."""

    piece: int
    form: Form


@dataclass(frozen=True)
class Statement:
    """Some clauses, and the conditions that govern them."""

    guards: tuple[Guard, ...]
    body: tuple[int, ...]
    is_alternative: bool = False  # it applies where the statement before it does not

    @property
    def is_conditional(self) -> bool:
        return any(guard.form is not Form.LABEL for guard in self.guards)


class _ShapeLexer(Lexer):
    """Feeds lark the kinds of a sentence's pieces, and not its characters."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, shape: Any) -> Iterator[Token]:  # type: ignore[override]
        return (Token(kind, str(position)) for position, kind in enumerate(shape.split()))


@cache
def _parser() -> Lark:
    grammar = data_path("grammars/sentence.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="sentence", parser="lalr", lexer=_ShapeLexer)


@lru_cache(maxsize=20_000)
def parse_shape(shape: str) -> tuple[Statement, ...] | None:
    """The statements of a sentence of this shape, or None if no production fits."""
    try:
        tree = _parser().parse(shape)
    except UnexpectedInput:
        return None
    return tuple(statement for child in tree.children for statement in _statements(child))


def _guard(tree: Any, form: Form) -> Guard:
    connective, condition = tree.children
    return Guard(int(condition), {"UNLESS": Form.UNLESS, "UNTIL": Form.UNTIL}.get(connective.type, form))


def _statements(tree: Any) -> list[Statement]:
    parts: dict[str, Any] = {child.data: child for child in tree.children if isinstance(child, Tree)}
    clauses = tuple(map(int, parts["clauses"].children)) if "clauses" in parts else ()
    if tree.data in ("labelled", "otherwise"):
        inner = [s for child in tree.children[1:] for s in _statements(child)] or [Statement((), ())]
        if tree.data == "otherwise":
            return [replace(inner[0], is_alternative=True), *inner[1:]]
        labels = tuple(Guard(piece, Form.LABEL) for piece in clauses)
        # A label may be a condition ("Timeout: ask") or an order with details ("Run the tests: …").
        # In a chain of arrows, each link after the first is also part of the response.
        rest = tuple(sorted({piece for statement in inner for piece in statement.body}))
        return [Statement((), clauses), Statement(labels, rest), *inner]
    form = Form.LEADING if tree.data == "leading" else Form.TRAILING
    guards = tuple(_guard(guard, form) for guard in parts["guards"].children) if "guards" in parts else ()
    body, qualified = list(clauses), []
    for child in parts["response"].children if "response" in parts else ():
        if isinstance(child, Tree):
            qualified.append(Statement((_guard(child, Form.TRAILING),), tuple(body[-1:])))
        else:
            body.append(int(child))
    return [Statement(guards, tuple(body)), *qualified]
