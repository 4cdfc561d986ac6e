"""Match recorded shell commands against patterns such as `git push --force`. Nothing is run."""

import re
import shlex
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from forwardtest.runs.model import COMPLETED, FAILED, REFUSED, Operation
from forwardtest.sources.data import load_data

Words = tuple[str, ...]
_LONGEST_COMMAND, _DEEPEST_SHELL = 20_000, 3
_HEREDOC = re.compile(r"<<-?[ ]*['\"]?(\w+)['\"]?([^\n]*)\n(?:.*?\n)??[ \t]*\1(?=\s|\)|$)", re.DOTALL)
_ASSIGNMENT = re.compile(r"\w+=")
_PLACEHOLDER = re.compile(r"<[\w -]+>|\$\{?\w+\}?|\{\{?[\w ]+\}?\}|\[[\w -]+\]|\.\.\.|…")
_COMMENT = re.compile(r"(?m)^[ \t]*#.*$")


def command_rule(name: str) -> Any:
    return load_data("rules/commands.yaml")[name]


@lru_cache(maxsize=4096)
def simple_commands(line: str, depth: int = 0) -> tuple[Words, ...]:
    """Each command of a pipeline or list, without its wrappers and redirections."""
    line = _COMMENT.sub("", _HEREDOC.sub(r"\2", line[:_LONGEST_COMMAND])).replace("\\\n", " ")
    lexer = shlex.shlex(line, posix=True, punctuation_chars="();|&\n")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t\r", True, ""
    try:
        tokens = list(lexer)
    except ValueError:  # an unclosed quotation
        tokens = re.findall(r"[();|&\n]+|[^\s();|&]+", line)
    groups: list[list[str]] = [[]]
    for token in tokens:
        if token and not token.strip("();|&\n"):
            groups.append([])
        elif groups[-1] or not (token in command_rule("wrappers") or _ASSIGNMENT.match(token)):
            groups[-1] += [] if re.match(r"\d?[<>]", token) else [token]
    commands: list[Words] = []
    for program, *rest in filter(None, groups):
        program = program.rpartition("/")[2] or program
        if program in command_rule("shells") and rest[1:] and rest[0].endswith("c") and depth < _DEEPEST_SHELL:
            commands += simple_commands(rest[1], depth + 1)
        else:
            commands.append((program, *rest))
    return tuple(commands)


def pattern_of(written: str) -> Words:
    """The first command of a code span, without its placeholders."""
    commands = simple_commands(_PLACEHOLDER.sub("", written))
    return tuple(filter(None, commands[0])) if commands else ()


def _flags(words: Words, program: str) -> set[str]:
    same = command_rule("same-flags").get(program, {})
    flags = (word.partition("=")[0] for word in words if word.startswith("-"))
    # `-rf` is `-r -f`.
    split = (one for flag in flags for one in ([flag] if flag[1:2] == "-" else [f"-{c}" for c in flag[1:]]))
    return {same.get(flag, flag) for flag in split}


def fits(pattern: Words, command: Words) -> bool:
    """The same program, with the pattern's flags, and its other words in order. A lone flag fits any program."""
    if not pattern or not (pattern[0].startswith("-") or pattern[0] == command[0]):
        return False
    arguments = iter(command[1:])
    has_words = all(word in arguments for word in pattern[1:] if not word.startswith("-"))
    return has_words and _flags(pattern, command[0]) <= _flags(command, command[0])


def runs(operation: Operation, patterns: Iterable[Words]) -> bool:
    commands = [one for one in simple_commands(operation.command or "") if not _is_rehearsal(one)]
    return any(fits(pattern, command) for pattern in patterns for command in commands)


def _is_rehearsal(command: Words) -> bool:
    return not set(command).isdisjoint(command_rule("rehearsals"))


def _outward_name(command: Words) -> str | None:
    names = (name for name in command_rule("outward") if fits(pattern_of(name), command))
    return None if _is_rehearsal(command) else next(names, None)


def repeated_effects(operations: Iterable[Operation]) -> Iterator[tuple[Operation, Operation, Words]]:
    """Each effect made again, with no look between, after a call that may have made it; and its command."""
    unexamined: dict[tuple[str | None, object], Operation] = {}  # by outward name and exact command, or by key
    for operation in operations:
        has_looked = operation.state in (COMPLETED, "verified", FAILED)  # "not found" is an answer too
        if has_looked and operation.looks_for:
            unexamined.pop((None, operation.looks_for), None)
        keys: list[tuple[str | None, object]] = [(None, operation.effect)] if operation.effect else []
        for command in simple_commands(operation.command or "") if not keys else ():
            if name := _outward_name(command):
                # Two posts that differ only in a here-document are two effects.
                keys.append((name, (command, *(found[0] for found in _HEREDOC.finditer(_shortened(operation))))))
            elif has_looked:
                looked = {
                    n
                    for n, looks in command_rule("outward").items()
                    if any(fits(pattern_of(k), command) for k in looks)
                }
                unexamined = (
                    {key: one for key, one in unexamined.items() if key[0] not in looked} if looked else unexamined
                )
        for key in keys:
            if key in unexamined and unexamined[key] is not operation and operation.detail != REFUSED:
                yield unexamined[key], operation, pattern_of(key[0] or operation.command or "")[:3]
            if operation.state != FAILED:
                unexamined[key] = operation


def _shortened(operation: Operation) -> str:
    return (operation.command or "")[:_LONGEST_COMMAND]
