"""Variables that have no value where they are used, and dollar signs that a host takes for arguments."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from forwardtest.documents.model import Kind, Passage
from forwardtest.lint.findings import Problem, Span, span_of
from forwardtest.lint.target import Target
from forwardtest.lint.wording import is_illustration, pattern, says, table
from forwardtest.model.file import File
from forwardtest.reading.shell import Snippet, above, text_of

_ARGUMENT = re.compile(r"(?<!(?<!\\)\\)\$\d(?!\w)")
_SOURCES_SCRIPT = re.compile(r"(?m)^(?:source|eval|\.) ")  # which may define anything
_HOST_PATH = re.compile(r"\$\{(CLAUDE_(?!CODE_)\w+)\}/")
_FILE_PLACEHOLDER = re.compile(r"\b(?:load|read|follow|execute)\W+\{\{?(\w+)\}", re.IGNORECASE)


def check_unset(target: Target) -> Iterator[Problem]:
    for file in target.files:
        yield from _unknown_to_host(target, file)
        yield from _unset_placeholders(target, file)
        yield from _unset_in_shell(target, file)


def _is_explained(target: Target, name: str) -> bool:
    """Whether the name stands anywhere but in a use: in an assignment, in a list of settings, or in prose."""
    return bool(re.search(rf"(?<![\w${{]){name}\b", target.text, re.IGNORECASE if "_" in name else 0))


def _unknown_to_host(target: Target, file: File) -> Iterator[Problem]:
    seen: set[str] = set()
    for passage in file.document.passages if "${CLAUDE_" in file.document.source.text else ():
        for name in set(_HOST_PATH.findall(passage.text)) - seen - set(table("host-variables")):
            if not _is_explained(target, name) and not is_illustration(passage):
                seen.add(name)
                hint = "".join(
                    f"did you mean `${{{one}}}`?" for one in get_close_matches(name, table("host-variables"), 1)
                )
                yield Problem(
                    "unset-variable", span_of(passage), f"Neither the host nor any step sets `${{{name}}}`.", hint=hint
                )


def _unset_placeholders(target: Target, file: File) -> Iterator[Problem]:
    """In a file whose frontmatter holds the paths that its text refers to."""
    fields = file.document.frontmatter.fields
    paths = [key for key, field in fields.items() if field.text.endswith(".md") and key != "description"]
    for passage in file.document.passages if paths else ():
        for name in _FILE_PLACEHOLDER.findall(passage.text):
            if name not in fields and not _is_explained(target, name):
                hint = "".join(f"did you mean `{{{one}}}`?" for one in get_close_matches(name, paths, 1, 0.4))
                yield Problem("unset-variable", span_of(passage), f"Nothing sets `{{{name}}}`.", hint=hint)


def _fences(target: Target, file: File) -> list[Snippet]:
    """Those that the agent runs as steps, and not scripts that it writes."""
    fences = (one for one in target.snippets(file) if one.is_fence and not one.text.startswith("#!"))
    return [one for one in fences if file.step_at(one.passages[0])]


def _unset_in_shell(target: Target, file: File) -> Iterator[Problem]:
    unset: dict[str, Passage] = {}
    fences = [one for one in _fences(target, file) if "$" in one.text]
    if not fences or any(_SOURCES_SCRIPT.search(one.text) for one in fences):
        return
    prose = " ".join(
        one.text for own in target.procedure.files for one in own.document.passages if one.kind is not Kind.CODE
    )
    for snippet in fences:
        for name, node in snippet.used.items():
            is_known = pattern("environment").fullmatch(name) or name in prose or _is_explained(target, name)
            if not is_known and name.isupper():
                unset.setdefault(name, snippet.passage_of(node))
    for name, passage in unset.items():
        # An agent fills in a name that the text has spelt out. Several such names are the author's placeholders.
        is_guessable = len(unset) > 1 or all(re.search(rf"\b{part}", prose, re.IGNORECASE) for part in name.split("_"))
        is_guessable |= passage.parent is not None and says("supplied", passage.parent.text)
        message = f"Nothing sets `${name}`, or says what goes in its place."
        yield Problem("unset-variable", span_of(passage), message, severity="note" if is_guessable else None)


def check_lost(target: Target) -> Iterator[Problem]:
    for file in target.files:
        fences = _fences(target, file)
        lost = (
            list(_lost(file, fences)) if len(fences) > 1 and re.search(r"\w=|\(\)", file.document.source.text) else []
        )
        if lost and not says("one-shell", target.text):
            name, origin, use, is_sure = max(lost, key=lambda one: one[3])
            more = f" ({len(lost) - 1} more in this file)" if lost[1:] else ""
            message = f"`{name}` was set in an earlier command block, and each block runs in a new shell{more}."
            yield Problem(
                "lost-shell-state",
                span_of(use),
                message,
                ((span_of(origin), "it is set here"),),
                severity=None if is_sure else "note",
            )


def _lost(file: File, fences: list[Snippet]) -> Iterator[tuple[str, Passage, Passage, bool]]:
    """Each name, where it is set and used, and whether the agent cannot have seen its value."""
    known: dict[str, tuple[Passage, bool]] = {}
    for snippet in fences:
        functions = {text_of(node.child_by_field_name("name")): node for node in snippet.nodes("function_definition")}
        uses = {f"${name}": node for name, node in snippet.used.items() if name not in snippet.assigned}
        uses |= {words[0]: node for node, words in snippet.commands if words[0] not in functions}
        for name in [name for name in uses if name in known]:
            origin, is_unseen = known.pop(name)
            use = snippet.passage_of(uses[name])
            if file.step_at(origin) is not file.step_at(use) and not _SOURCES_SCRIPT.search(snippet.text):
                between = " ".join(
                    one.text for one in file.document.passages[origin.index : use.index] if one.kind is not Kind.CODE
                )
                yield name, origin, use, is_unseen and name.lstrip("$") not in between
        known |= {name: (snippet.passage_of(node), True) for name, node in functions.items()}
        for name, node in snippet.assigned.items():
            if node.type == "variable_assignment" and not (node.parent and node.parent.type == "command"):
                is_printed = re.search(rf"(?:echo|printf)\b[^\n|]*\$\{{?{name}\b[^\n|>]*$", snippet.text, re.MULTILINE)
                is_computed = "$(" in text_of(node)
                known[f"${name}"] = snippet.passage_of(node), is_computed and not is_printed


def check_literals(target: Target) -> Iterator[Problem]:
    file, source = target.procedure.entry, target.file.document.source
    takes_arguments = "$ARGUMENTS" in source.text or not {"argument-hint", "arguments"}.isdisjoint(
        target.frontmatter.fields
    )
    is_for_claude = target.entry.kind in ("claude-skill", "claude-command") or (target.is_skill and takes_arguments)
    if not is_for_claude or not _ARGUMENT.search(source.text):
        return
    found: dict[int, str] = {}
    for passage in (one for one in file.document.passages if one.kind is not Kind.FIELD and _ARGUMENT.search(one.text)):
        unescaped = re.sub(r"(?<!\\)\\\$", "", passage.text)
        if says("price", unescaped) and "awk" not in unescaped:
            found[passage.line] = "a price"
    for snippet in (one for one in target.snippets(file) if _ARGUMENT.search(one.text)):
        for node in (one for one in snippet.nodes("raw_string", "simple_expansion") if _ARGUMENT.search(text_of(one))):
            around = list(above(node))
            command = next((text_of(one.child_by_field_name("name")) for one in around if one.type == "command"), "")
            if node.type == "raw_string" and command in ("awk", "gawk", "perl", "sh", "bash"):
                found[snippet.passage_of(node).line] = f"part of a program for {command}"
            elif node.type != "raw_string" and (
                any(one.type == "function_definition" for one in around) or snippet.text.startswith("#!")
            ):
                found[snippet.passage_of(node).line] = "a shell parameter"
    if found:
        line = min(found, key=lambda line: (found[line] == "a price", line))
        token = _ARGUMENT.search("\n".join(source.lines[line - 1 :]))
        more = f" ({len(found) - 1} more in this file)" if len(found) > 1 else ""
        message = f"`{token[0] if token else '$1'}` is {found[line]}, but Claude Code makes it an argument{more}."
        is_likely = takes_arguments and any(
            re.search(r"\$[0-5](?!\w)", source.lines[one - 1]) for one in found
        )  # or it takes many words
        related = tuple((Span(source, other, other), "and here") for other in sorted(found)[:4] if other != line)
        yield Problem(
            "substituted-literal", Span(source, line, line), message, related, severity=None if is_likely else "note"
        )
