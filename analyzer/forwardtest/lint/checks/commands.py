"""Shell commands that run a missing script, wait for ever, lose an exit status or discard the user's work."""

import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from forwardtest.lint.findings import Problem, Span, span_of
from forwardtest.lint.target import Target
from forwardtest.lint.wording import pattern, prose_of, says, table
from forwardtest.reading.shell import Snippet, below, text_of, words_of
from forwardtest.sources.hosts import host_table, plugin_of

_SCRIPT = re.compile(r"((?:\$\{?\w+\}?|\{baseDir\}|[\w.-]+)(?:/[\w.-]+)*/[\w.-]+\.(?:py|sh|js|mjs|cjs|ts|rb|pl|ps1))")
_RUNS = re.compile(r"\b(?:run|execute|call|invoke)\b[^`.]{0,40}`$", re.IGNORECASE)
_COUNTING = re.compile(r"\(\(|-(?:lt|le|gt|ge)\b|\b(?:date|SECONDS|timeout|deadline|expr|let|read)\b", re.IGNORECASE)


def check_scripts(target: Target) -> Iterator[Problem]:
    seen = set()
    for snippet in (one for file in target.files for one in target.snippets(file) if _SCRIPT.search(one.text)):
        first = snippet.passages[0]
        is_run = snippet.is_fence or " " in snippet.text or _RUNS.search(first.text.partition(snippet.text)[0])
        if not is_run or any(says("users-project", prose_of(one)) for one in (first, first.parent) if one):
            continue
        for node, words in snippet.commands:
            run = (
                [word for word in words[1:] if word[:1] != "-" and word not in ("run", "python")]
                if words[0] in table("interpreters")
                else words
            )
            script = run[0] if run and _SCRIPT.fullmatch(run[0]) else ""
            if script and script not in seen and not re.search(r"(?m)(?:^|&& )cd ", snippet.text):
                seen.add(script)
                yield from _missing_script(target, script, span_of(snippet.passage_of(node)))


def _missing_script(target: Target, script: str, span: Span) -> Iterator[Problem]:
    home, root = target.entry.location.parent, target.entry.root
    plugin = plugin_of(target.entry.location, root)
    top, _, rest = script.removeprefix("./").partition("/")
    if variable := host_table("variables").get(top):
        base = {"skill": home if target.is_skill else None, "plugin": plugin}.get(variable)
        places = [base / rest] if base else []
    elif top in host_table("names") and target.is_skill and f"/{home.name}/" in script:  # by its installed path
        places = [home / script.partition(f"/{home.name}/")[2], root / script]
    elif (
        target.is_skill and top in host_table("bundled-folders") and ((home / top).is_dir() or "bundled" in target.text)
    ):
        places = [folder / script for folder in (home, plugin, root) if folder]
    else:
        return
    name = Path(script).name
    is_made = re.search(rf"(?i:create|write|generate|save|copy|cp |>)[^\n]{{0,60}}{re.escape(name)}", target.text)
    if places and not any(map(os.path.lexists, places)) and not is_made and not says("stand-in-name", name):
        if not variable and any(name in names for _, _, names in os.walk(plugin or home)):
            return  # a step may copy it to where it is run
        beside = os.listdir(places[0].parent) if os.path.isdir(places[0].parent) else []  # noqa: PTH112, PTH208
        hint = "".join(f"did you mean `{one}`?" for one in get_close_matches(name, sorted(beside), 1, 0.4))
        yield Problem("missing-script", span, f"`{script}` is run, and is not there.", hint=hint)


def check_waits(target: Target) -> Iterator[Problem]:
    for file in target.files:
        for snippet in (
            one for one in target.snippets(file) if "sleep" in one.text and "timeout" not in one.text.lower()
        ):
            passages = file.document.passages
            near = passages[max(0, snippet.passages[0].index - 2) : snippet.passages[-1].index + 4]
            if any(
                re.search(r"timeout|deadline|at most|up to \d|\d+ min|background|monitor", prose_of(one), re.IGNORECASE)
                for one in near
            ):
                continue
            for loop in snippet.nodes("while_statement"):
                if "sleep" in text_of(loop) and not _COUNTING.search(text_of(loop)) and not loop.has_error:
                    first = snippet.passage_of(loop)
                    last = snippet.passage_of(loop.children[-1].children[-1])
                    message = "This loop waits with no count and no deadline."
                    is_step = file.step_at(first) is not None
                    yield Problem(
                        "unbounded-loop",
                        Span(first.source, first.line, last.line),
                        message,
                        severity=None if is_step else "note",
                    )


def statuses_of_filters(snippet: Snippet) -> Iterator[tuple[Span, str]]:
    """Each pipeline that ends in a filter and whose status is then read, with the filter."""
    for pipeline in snippet.nodes("pipeline") if "$?" in snippet.text else ():
        commands = [words_of(node) for node in below(pipeline) if node.type == "command"]
        statement = pipeline.parent if pipeline.parent and pipeline.parent.type == "redirected_statement" else pipeline
        following = statement.next_named_sibling
        is_filtered = (
            all(commands)
            and commands
            and commands[-1][0] in table("filters")
            and commands[0][0] not in table("listings")
        )
        if is_filtered and following and "$?" in text_of(following).partition("\n")[0]:
            first, last = snippet.passage_of(pipeline), snippet.passage_of(following)
            yield Span(first.source, first.line, last.end_line), commands[-1][0]


def check_discards(target: Target) -> Iterator[Problem]:
    for snippet in (one for file in target.files for one in target.snippets(file) if "git " in one.text):
        for node, words in snippet.commands:
            passage, command = snippet.passage_of(node), " ".join(words)
            condition = " ".join(prose_of(one) for one in (passage.parent, passage) if one)
            if (
                pattern("discards-all").match(command)
                and says("failure", condition)
                and not says("own-tree", target.text)
            ):
                message = f"`{command}` discards every uncommitted change in the checkout, the user's too."
                hint = "undo only what this run changed, or check first that the tree is clean"
                yield Problem("unsafe-recovery", span_of(passage), message, hint=hint, severity="warning")
