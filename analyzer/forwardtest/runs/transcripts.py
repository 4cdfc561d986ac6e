"""What a Claude Code transcript or a Codex rollout shows."""

import json
import re
import shlex
from collections import deque
from collections.abc import Iterable
from typing import Any

from forwardtest.runs import conditions
from forwardtest.runs.jsonl import Record, amount, moment, table, text
from forwardtest.runs.model import COMPLETED, FAILED, FRESH, HANDED_OFF, REOPENED, RUNNING, UNKNOWN, Operation, Run
from forwardtest.sources.data import load_data

_EDGE = 400  # characters at each end of a result in which the host writes its own remarks
_CLAUDE_TOKENS = ("input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_Outcome = tuple[str, str]  # a state, and why


def transcript_rule(name: str) -> Any:
    return load_data("rules/transcripts.yaml")[name]


def host_of(record: Record) -> str | None:
    return next((host for host, types in transcript_rule("records").items() if record.get("type") in types), None)


def read_transcript(run: Run, records: Iterable[tuple[int, Record]]) -> None:
    reader = _Reader(run)
    for line, record in records:
        if host_of(record):
            reader.take(line, record)
        else:
            run.unknown_records += 1
    reader.finish()


class _Reader:
    """What the readers of each host's transcript share."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.calls: dict[str, Operation] = {}
        self.outcomes: dict[str, _Outcome] = {}  # apart from the calls, since a result may be written first
        self.unnamed: deque[str] = deque()  # calls with no id, which results with none answer in turn
        self.in_background: dict[str, str] = {}  # the call behind each job
        self.asks_after: dict[str, str] = {}  # the job that each call polls
        self.spent: dict[object, float] = {}
        self.session: str | None = None
        self.was_broken_off = False

    def take(self, line: int, record: Record) -> None:
        run, payload, time = self.run, table(record, "payload"), moment(record, "timestamp")
        run.note_time(time)
        run.workspace = run.workspace or text(record, "cwd") or text(payload, "cwd")
        content = table(record, "message").get("content")
        items = content if isinstance(content, list) else []
        for item in (record, payload, *items):
            kind = text(item, "type")
            key = text(item, "call_id") or text(item, "tool_use_id") or text(item, "id")
            if kind in transcript_rule("results"):
                self._take_result(key or (self.unnamed.popleft() if self.unnamed else ""), item, record)
            elif kind in transcript_rule("calls"):
                if not key:
                    key = f"{run.path.rpartition('/')[2]}:{line}#{len(self.calls) + 1}"
                    self.unnamed.append(key)
                given = _arguments(item)
                self.calls.setdefault(key, _call(Operation(key, UNKNOWN, None, run.path, line, time), item, given))
                self.calls[key].folder = text(given, "workdir") or text(record, "cwd")
                for job in filter(None, map(given.get, transcript_rule("background-arguments"))):
                    self.asks_after[key] = str(job)
        said = _words(content) if record.get("type") == "user" else ""
        for key, status in re.findall(transcript_rule("notification"), said):
            self.outcomes[key] = {"completed": COMPLETED, "failed": FAILED}.get(status, UNKNOWN), "by a notification"
        self._note_setup(record, payload)
        self._note_usage(line, record, payload)
        self._note_breaks(record, payload, said)

    def _take_result(self, key: str, result: Record, record: Record) -> None:
        output = _words(result.get("content", result.get("output")))
        edges = output if len(output) <= 2 * _EDGE else f"{output[:_EDGE]}\n{output[-_EDGE:]}"
        self.outcomes[key] = _outcome(edges, result, table(record, "toolUseResult"))
        if original := self.in_background.get(self.asks_after.get(key, "")):
            if code := _captured("background-exit", edges):
                self.outcomes[original] = (FAILED, f"exit code {code}") if int(code) else (COMPLETED, "")
            elif self.outcomes[key][1] == RUNNING:
                self.outcomes[key] = COMPLETED, ""  # the poll itself has ended
        elif job := _captured("background-id", edges):
            self.in_background[job] = key

    def finish(self) -> None:
        for key, call in self.calls.items():
            call.state, call.detail = self.outcomes.get(key, (UNKNOWN, "no result is recorded"))
        self.run.operations = list(self.calls.values())
        self.run.tokens = sum(self.spent.values()) if self.spent else None

    def _note_setup(self, record: Record, payload: Record) -> None:
        model = text(table(record, "message"), "model") or text(payload, "model")
        found = {
            "host": self.run.kind,
            "host version": text(record, "version") or text(payload, "cli_version"),
            "model": None if model == "<synthetic>" else model,
            "task": text(payload, "message") if payload.get("type") == "user_message" else None,
        }
        if record.get("type") == "user" and not record.get("isMeta"):
            found["task"] = _words(table(record, "message").get("content"))
        for key, value in found.items():
            if value:
                self.run.setup.setdefault(key, value)

    def _note_usage(self, line: int, record: Record, payload: Record) -> None:
        """Claude Code repeats a response's usage on each of its lines, and Codex gives a running total."""
        message = table(record, "message")
        counts = [count for name in _CLAUDE_TOKENS if (count := amount(table(message, "usage"), name)) is not None]
        total = amount(table(table(payload, "info"), "total_token_usage"), "total_tokens")
        response = text(message, "id") or "", text(record, "requestId") or ""
        if counts or total is not None:
            key = (response if any(response) else line) if counts else "total"
            self.spent[key] = max(self.spent.get(key, 0), sum(counts) or total or 0)

    def _was_left_open(self) -> bool:
        return self.was_broken_off or (bool(self.calls) and next(reversed(self.calls)) not in self.outcomes)

    def _note_breaks(self, record: Record, payload: Record, said: str) -> None:
        run = self.run
        names = (text(record, "subtype"), text(record, "type"), text(payload, "type"))
        incident = next(filter(None, map(transcript_rule("incidents").get, names)), None)
        if record.get("isApiErrorMessage") is True:
            incident = "API error"
        elif re.match(transcript_rule("interruption"), said):
            incident = "interruption"
        if incident:
            run.incidents[incident] = run.incidents.get(incident, 0) + 1
        is_opening = record.get("type") == "session_meta"
        session = (
            text(payload, "id") if is_opening else None if record.get("isSidechain") else text(record, "sessionId")
        )
        is_prompt = bool(said and not record.get("isMeta")) or payload.get("type") == "user_message"
        if session and self.session and session != self.session:
            # A reopened conversation carries on its chain of records, whatever it is called now.
            is_chained = record.get("parentUuid") or payload.get("forked_from_id")
            run.conversation = HANDED_OFF if record.get("isCompactSummary") else REOPENED if is_chained else FRESH
        elif (is_opening and session == self.session) or (is_prompt and not incident and self._was_left_open()):
            run.conversation = run.conversation or REOPENED
        elif record.get("isCompactSummary") and not self.session:
            run.conversation = HANDED_OFF
        self.session = session or self.session
        self.was_broken_off |= incident == "interruption"


def _words(content: object) -> str:
    """The text of a message or a result, in any of its shapes."""
    if isinstance(content, list):
        return "\n".join(filter(None, (part if isinstance(part, str) else text(part, "text") for part in content)))
    return content if isinstance(content, str) else text(content, "text") or ""


def _captured(rule: str, edges: str) -> str:
    found = re.search(transcript_rule(rule), edges)
    return found[found.lastindex or 0] if found else ""


def _outcome(edges: str, result: Record, extra: Record) -> _Outcome:
    is_flagged = result.get("is_error") is True
    # Claude Code flags its errors, so there an exit code in unflagged output is only something printed.
    can_tell = is_flagged or result["type"] != "tool_result"
    code = int(_captured("exit-code", edges) or 0) if can_tell else 0
    if extra.get("status") == "async_launched" or extra.get("interrupted") is True:
        return UNKNOWN, "interrupted" if extra.get("interrupted") else RUNNING
    for rule in transcript_rule("outcomes"):
        if (is_flagged or code or "on-error" not in rule) and re.search(rule["pattern"], edges):
            return rule["state"], rule["detail"]
    return (FAILED, f"exit code {code}" if code else "an error") if is_flagged or code else (COMPLETED, "")


def _arguments(item: Record) -> Record:
    given = item.get("input", item.get("arguments", item.get("action")))
    try:
        given = json.loads(given) if isinstance(given, str) else given
    except (ValueError, RecursionError):
        return {}
    return given if isinstance(given, dict) else {}


def _call(call: Operation, item: Record, given: Record) -> Operation:
    command = given.get("command", given.get("cmd"))
    call.tool, call.target = text(item, "name") or item["type"], text(given, "file_path")
    call.command = (
        shlex.join(map(str, command)) if isinstance(command, list) else text(given, "command") or text(given, "cmd")
    )
    old, new, content = (text(given, name) for name in ("old_string", "new_string", "content"))
    written = {"Write": content, "Edit": new if old == "" else None}.get(call.tool or "")
    if call.tool == "Edit" and old and new is not None:
        call.precondition, call.postcondition = conditions.contains(old), conditions.replaced(old, new)
    elif written is not None:
        call.precondition, call.postcondition = conditions.exists(False), conditions.equals(written)
    return call
