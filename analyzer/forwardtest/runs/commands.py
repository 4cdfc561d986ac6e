"""Match recorded shell commands against patterns such as `git push --force`. Nothing is run."""

import re
import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import dropwhile, pairwise
from typing import Any

from forwardtest.runs.model import COMPLETED, FAILED, REFUSED, SERVER_ERROR, UNKNOWN, Operation
from forwardtest.sources.data import load_data

Words = tuple[str, ...]
_LONGEST_COMMAND, _DEEPEST_SHELL = 20_000, 3
_MOST_WORDS = 50
_HEREDOC = re.compile(r"<<-?[ ]*['\"]?(\w+)['\"]?([^\n]*)\n(?:.*?\n)??[ \t]*\1(?=\s|\)|$)", re.DOTALL)
_ASSIGNMENT = re.compile(r"\w+=")
_SETTING = re.compile(r"\w+=|[\d.]+[smh]?$")  # what a wrapper is given before its command
_REDIRECTION = re.compile(r"(?<!\S)(?:\d?[<>]&[\d-]|(?:\d|&)?>>? ?[^\s;&|()'\"]+)")
_PLACEHOLDER = re.compile(r"<[\w -]+>|\$\{?\w+\}?|\{\{?[\w ]+\}?\}|\[[\w -]+\]|\.\.\.|…")
_COMMENT = re.compile(r"(?m)^[ \t]*#.*$")


def command_rule(name: str) -> Any:
    return load_data("rules/commands.yaml")[name]


@lru_cache(maxsize=4096)
def simple_commands(line: str, depth: int = 0) -> tuple[Words, ...]:
    """Each command of a pipeline or list, without its redirections."""
    line = _COMMENT.sub("", _HEREDOC.sub(r"\2", line[:_LONGEST_COMMAND])).replace("\\\n", " ")
    lexer = shlex.shlex(_REDIRECTION.sub("", line), posix=True, punctuation_chars="();|&\n")
    lexer.whitespace, lexer.whitespace_split, lexer.commenters = " \t\r", True, ""
    try:
        tokens = list(lexer)
    except ValueError:  # an unclosed quotation
        tokens = re.findall(r"[();|&\n]+|[^\s();|&]+", line)
    groups: list[list[str]] = [[]]
    for token in tokens:
        if token and not token.strip("();|&\n"):
            groups.append([])
        elif (groups[-1] or not _ASSIGNMENT.match(token)) and not re.match(r"\d?[<>]", token):
            groups[-1].append(token)
    return tuple(command for words in groups if words for command in _unwrapped(words, depth))


def _unwrapped(words: list[str], depth: int) -> Iterator[Words]:
    """`sudo rm x` runs both `sudo` and `rm`."""
    program, *rest = words
    command = (program.rpartition("/")[2] or program, *(word.removeprefix("HEAD:") for word in rest))
    scripts = [script for flag, script in pairwise(rest) if re.fullmatch(r"-[a-z]*c", flag)]
    if command[0] in command_rule("shells") and scripts and depth < _DEEPEST_SHELL:
        yield from simple_commands(scripts[0], depth + 1)
        return
    aliases = ((old.split(), new.split()) for old, new in command_rule("same-commands").items())
    yield next(((*new, *command[len(old) :]) for old, new in aliases if list(command[: len(old)]) == old), command)
    inner = list(dropwhile(_SETTING.match, _after_options(command)))
    if command[0] in command_rule("wrappers") and inner and depth < _DEEPEST_SHELL:
        yield from _unwrapped(inner, depth + 1)


def _after_options(command: Words) -> Words:
    position, valued = 1, command_rule("valued-options").get(command[0], ())
    while position < len(command) and command[position].startswith("-"):
        position += 1 + (command[position] in valued)
    return command[position:]


def without_runner(command: Words) -> Words:
    for runner in map(str.split, command_rule("runners")):
        if list(command[: len(runner)]) == runner and command[len(runner) :]:
            return without_runner(command[len(runner) :][:_MOST_WORDS])
    return command


def is_check(check: Words, command: Words) -> bool:
    return fits(check, command) or fits(without_runner(check), without_runner(command))


@lru_cache(maxsize=4096)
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
    subcommand = _after_options(pattern)[:1] if pattern[0] in command_rule("subcommands") else ()
    if subcommand and subcommand != _after_options(command)[:1]:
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
    unexamined: dict[str | None, dict[object, Operation]] = defaultdict(dict)  # by outward name, or None for a key
    for operation in (operation for operation in operations if operation.detail != REFUSED):
        has_looked = operation.state != UNKNOWN  # "not found" is an answer too
        if has_looked and operation.looks_for:
            unexamined[None].pop(operation.looks_for, None)
        keys: list[tuple[str | None, object]] = [(None, operation.effect)] if operation.effect else []
        place = [operation.folder]
        for command in simple_commands(operation.command or "") if not keys else ():
            place += command[1:] if command[0] == "cd" else ()
            if name := _outward_name(command):
                # Two posts that differ only in a here-document are two effects.
                keys.append(
                    (name, (*place, command, *(found[0] for found in _HEREDOC.finditer(_shortened(operation)))))
                )
            elif has_looked:
                _forget_examined(unexamined, command)
        for name, key in keys:
            if (first := unexamined[name].get(key)) and first is not operation:
                yield first, operation, pattern_of(name or operation.command or "")[:3]
            is_in_doubt = operation.state == UNKNOWN or operation.detail == SERVER_ERROR
            if is_in_doubt or (operation.state != FAILED and name not in command_rule("doubtful")):
                unexamined[name][key] = operation


def _forget_examined(unexamined: dict[str | None, dict[object, Operation]], command: Words) -> None:
    for name in filter(None, list(unexamined)):
        if _is_any(command_rule("outward")[name], command):
            del unexamined[name]
        elif _is_any(command_rule("gated"), command):  # after new work, the same words are a new effect
            unexamined[name] = {key: one for key, one in unexamined[name].items() if one.state != COMPLETED}


def _is_any(patterns: list[str], command: Words) -> bool:
    return any(fits(pattern_of(pattern), command) for pattern in patterns)


def _shortened(operation: Operation) -> str:
    return (operation.command or "")[:_LONGEST_COMMAND]
