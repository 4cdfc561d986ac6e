"""A pipeline's status is that of its last command, so `make test | tail` always succeeds."""

import re
from collections.abc import Iterator

from forwardtest.documents.model import Kind, Passage
from forwardtest.lint.checks.commands import statuses_of_filters
from forwardtest.lint.findings import Problem, span_of
from forwardtest.lint.target import Target
from forwardtest.model.fixture import Form
from forwardtest.reading.rules.parsed import ParsedFile

_MASK = re.compile(r"(?P<ignored>\|\| *(?:true|:|exit 0)(?![\w-]))|(?<!\|)\| *(?:tail|head|tee|cat|sed|sort|less|wc)\b")
_STATUS_KEPT = re.compile(r"pipefail|PIPESTATUS")
_STATUS_USED = re.compile(r"&&|\$\?|^if ")
_MARKED = (Form.LEADING, Form.TRAILING, Form.UNLESS)
_REACH = 2  # passages after the command in which the text may rely on its status


def check(target: Target) -> Iterator[Problem]:
    keeps_status = any(_STATUS_KEPT.search(file.document.source.text) for file in target.procedure.files)
    read = {
        span[:2]: (span, name)
        for file in target.files
        for one in target.snippets(file)
        for span, name in statuses_of_filters(one)
    }
    read = {} if keeps_status else read
    for span, name in read.values():
        yield Problem("masked-failure", span, f"`$?` holds the status of `{name}`, so a failure looks like a pass.")
    for operation in (one for one in target.procedure.operations_of("verify") if span_of(one.passage)[:2] not in read):
        passage = operation.passage
        commands = [passage.text] if passage.kind is Kind.CODE else passage.text.split("`")[1::2]
        for command in commands:
            mask = _MASK.search(command)
            is_checked = passage.kind is Kind.CODE or operation.text.split()[-1] in command or len(commands) == 1
            if mask and is_checked and (mask["ignored"] or not keeps_status):
                is_gate = _STATUS_USED.search(command[mask.end() :]) or command.startswith("if ")
                is_relied_on = is_gate or _text_relies_on(target.parse(target.procedure.file_of(passage)), passage)
                message = f"`{mask[0]}` hides this check's exit status, so a failure looks like a pass."
                yield Problem(
                    "masked-failure",
                    span_of(passage),
                    message,
                    severity=None if is_gate else "warning" if is_relied_on else "note",
                )


def _text_relies_on(file: ParsedFile, command: Passage) -> bool:
    """The text speaks of the exit status, or says what to do if the command fails."""
    is_read = "grep" in command.text  # its output is what the agent goes by
    for reading in file.readings[max(0, command.index - 1) : command.index + _REACH + 1]:
        is_prose = reading.passage.kind is not Kind.CODE
        if "$?" in reading.passage.text or (is_prose and not is_read and "@status-gate" in reading.classes):
            return True
        marked = (directive for directive in reading.directives if directive.form in _MARKED)
        states = {condition.state for one in marked for condition in (*one.conditions, *one.opposites)}
        if is_prose and not is_read and reading.passage.index >= command.index and "failed" in states:
            return True
    return False
