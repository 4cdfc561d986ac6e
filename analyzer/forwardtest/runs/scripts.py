"""The calls in a script of Codex's code mode, as far as its text shows them. Nothing is run."""

import re
from collections.abc import Iterator

_STRING = r""""(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|`(?:\\.|[^`\\])*+`"""
# Strings and comments are matched so that a call which only stands in one is passed over.
_TOKEN = re.compile(
    rf"(?P<string>{_STRING})|//[^\n]*|/\*.*?\*/|\btools\.(?P<shell>exec_command|shell_command|shell)\(", re.DOTALL
)
_COMMAND = re.compile(
    rf"""\s*\{{(?:{_STRING}|[^{{}}"'`])*?["']?\b(?:cmd|command)["']?\s*:\s*({_STRING})\s*[,}}]""", re.DOTALL
)


def commands_in_script(script: str) -> Iterator[str | None]:
    """The command of each shell call, or None where the script computes it."""
    for token in _TOKEN.finditer(script):
        if token["shell"]:
            literal = _COMMAND.match(script, token.end())
            yield _value(literal[1]) if literal and not (literal[1][0] == "`" and "${" in literal[1]) else None


def strings_in_script(script: str) -> Iterator[str]:
    return (_value(token["string"]) for token in _TOKEN.finditer(script) if token["string"])


def _value(literal: str) -> str:
    return re.sub(
        r"\\(.)", lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), literal[1:-1], flags=re.DOTALL
    )
