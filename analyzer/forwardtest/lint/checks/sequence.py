"""Steps that use what a later one makes, or destroy what a later one needs."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from pathlib import PurePosixPath

from forwardtest.documents.model import Kind, Passage
from forwardtest.lint.findings import Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.lint.wording import is_conditional, is_illustration, pattern, says, table
from forwardtest.model.file import File
from forwardtest.reading.shell import text_of

READS, MAKES, DESTROYS = "reads", "makes", "destroys"
_PATH = re.compile(r"[\w.~$][\w./${}-]*")
_Uses = dict[str, dict[str, list[Passage]]]  # by what is done, then by path
_MOST_COMPARED = 40


def check(target: Target) -> Iterator[Problem]:
    for file in (file for file in target.files if len(file.annotations.steps) > 1):
        uses = _uses(target, file)
        yield from _destroyed_too_soon(target, file, uses)
        yield from _made_too_late(target, file, uses)
        yield from _run_too_soon(target, file)


def _uses(target: Target, file: File) -> _Uses:
    uses: _Uses = {verb: defaultdict(list) for verb in (READS, MAKES, DESTROYS)}

    def note(verb: str, path: str, passage: Passage) -> None:
        if _PATH.fullmatch(path) and re.search(r"\w", path) and file.step_at(passage):
            uses[verb][os.path.normpath(path)].append(passage)

    for passage in (one for one in file.document.passages if one.kind is Kind.SENTENCE and "`" in one.text):
        named = list(_paths_in_prose(passage.text))
        if named and not is_illustration(passage):
            for verb, path in named:
                note(verb, path, passage)
    for snippet in (
        one for one in target.snippets(file) if re.search(r"\b(?:rm|cat|mkdir|touch|cp|jq|remove)\b|>|-o ", one.text)
    ):
        for node, words in snippet.commands:
            paths = [word for word in words[1:] if not word.startswith("-")]
            is_removal = words[0] == "rm" or words[:3] == ["git", "worktree", "remove"]
            outputs = [word for flag, word in pairwise(words) if flag in ("-o", "--output", "--out")]
            # Not `mv`, which usually puts a new version in the place of an old one.
            made = paths if words[0] in ("mkdir", "touch", "tee") else paths[-1:] if words[0] == "cp" else outputs
            for path in paths:
                is_read = words[0] in ("cat", "jq", "cp", "cd", "head", "tail", "wc", "source")
                if verb := DESTROYS if is_removal else MAKES if path in made else READS if is_read else "":
                    note(verb, path, snippet.passage_of(node))
        for node in (one for one in snippet.nodes("file_redirect") if ">" in text_of(one)):
            note(MAKES, text_of(node.child_by_field_name("destination")).strip("\"'"), snippet.passage_of(node))
    return uses


def _paths_in_prose(text: str) -> Iterator[tuple[str, str]]:
    """Each quoted path that the words before it say to read, make or destroy, after that verb."""
    for span in re.finditer(r"`([^`\s]*[./][^`\s]*)`", text):
        before = " ".join(text[: span.start()].split()) + " "
        if verb := next((verb for verb in (DESTROYS, READS, MAKES) if pattern(verb).search(before)), None):
            yield verb, span[1]


def _is_before(target: Target, first: Passage, second: Passage) -> bool:
    """Whether every run that gets to the second has been through the first, in an earlier step."""
    file = target.procedure.file_of(first)
    steps = [file.step_at(one) for one in (first, second)]
    is_main = all(step in file.annotations.steps for step in steps) and steps[0] is not steps[1]
    is_plain = is_main and first.index < second.index and not (is_conditional(first) or is_conditional(second))
    return is_plain and target.order.always_precedes(first, second)


def _destroyed_too_soon(target: Target, file: File, uses: _Uses) -> Iterator[Problem]:
    for (gone, removals), (path, readings) in product(
        list(uses[DESTROYS].items())[:_MOST_COMPARED], uses[READS].items()
    ):
        if PurePosixPath(path).is_relative_to(gone):
            removal, reading = removals[-1], readings[-1]
            passages = file.document.passages
            # Any step between may make it again, as a build does, unless an earlier step is what made it.
            is_remade = any(
                gone in one.text for one in passages[removal.index + 1 : reading.index] if one.block != removal.block
            )
            was_made = any(path in one.text for one in passages[: removal.index]) or path == gone
            if was_made and not is_remade and _is_before(target, removal, reading):
                message = f"This needs `{path}`, which an earlier step has deleted."
                yield Problem(
                    "misordered-steps", span_of(reading), message, ((span_of(removal), "it is deleted here"),)
                )


def _made_too_late(target: Target, file: File, uses: _Uses) -> Iterator[Problem]:
    for path in (path for path in uses[READS] if path in uses[MAKES] and PurePosixPath(path).suffix):
        reading, making = (min(uses[verb][path], key=lambda one: one.index) for verb in (READS, MAKES))
        is_there = any(os.path.lexists(base / path) for base in (target.entry.location.parent, target.entry.root))
        is_first = file.document.source.text.find(PurePosixPath(path).name) >= reading.start
        beside = " ".join(one.text for one in file.document.passages[reading.index : reading.index + 3])
        may_be_old = says("lasting", PurePosixPath(path).name) or re.search(
            r"exist|missing|previous|current|absent|present|\bback\b|updated", beside + making.text
        )
        if is_first and not is_there and not may_be_old and _is_before(target, reading, making):
            message = f"This needs `{path}`, which only a later step makes."
            yield Problem("misordered-steps", span_of(reading), message, ((span_of(making), "it is made here"),))


def _run_too_soon(target: Target, file: File) -> Iterator[Problem]:
    text = file.document.source.text
    for command, needed in table("needs").items():
        if text.count(command) == 1 and f"{command} -u" not in text and text.find(needed) > text.find(command):
            places = [
                next(
                    (
                        one.passage_of(node)
                        for one in target.snippets(file)
                        if name in one.text
                        for node, words in one.commands
                        if " ".join(words).startswith(name)
                    ),
                    None,
                )
                for name in (command, needed)
            ]
            if places[0] and places[1] and _is_before(target, places[0], places[1]):
                message = f"`{command}` comes before the `{needed}` that it needs."
                yield Problem(
                    "misordered-steps", span_of(places[0]), message, ((span_of(places[1]), "that is run here"),)
                )
