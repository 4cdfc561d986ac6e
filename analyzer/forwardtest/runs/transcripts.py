"""What a Claude Code transcript or a Codex rollout shows."""

import json
import re
import shlex
from collections import deque
from collections.abc import Iterable

from forwardtest.runs import conditions
from forwardtest.runs.jsonl import Record, amount, moment, table, text
from forwardtest.runs.model import (
    COMPLETED,
    FAILED,
    FRESH,
    HANDED_OFF,
    NO_STATUS,
    REOPENED,
    RUNNING,
    UNKNOWN,
    Operation,
    Run,
)
from forwardtest.runs.outcomes import (
    Outcome,
    background_job,
    captured,
    outcome_of_result,
    outcome_of_status,
    reports_on_jobs,
    transcript_rule,
)
from forwardtest.runs.patches import changes_in
from forwardtest.runs.scripts import commands_in_script, strings_in_script

_EDGE = 400  # characters at each end of a result in which the host writes its own remarks
_CLAUDE_TOKENS = ("input_tokens", "output_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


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
    """Gathers the calls of one transcript, and whatever is said later of how each ended."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.calls: dict[str, Operation] = {}
        self.outcomes: dict[str, Outcome] = {}  # apart from the calls, since a result may be written first
        self.unnamed: deque[str] = deque()  # calls with no id, which results with none answer in turn
        self.in_background: dict[str, str] = {}  # the call behind each job
        self.asks_after: dict[str, str] = {}  # the job that each call polls
        self.reported: dict[str, Outcome] = {}  # how each job or call ended, which outranks the call's own result
        self.succeeded: set[str] = set()  # calls whose PostToolUse hook ran, in case their result is lost
        self.scripts: dict[str, list[str | None]] = {}  # the commands of each script, until records of them appear
        self.last_script = ""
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
                if self.calls[key].tool == "exec" and (script := text(item, "input")):
                    self._take_script(self.calls[key], script)
                if given.get("run_in_background") is True:
                    self.outcomes.setdefault(key, (UNKNOWN, "no result is recorded"))
                self.calls[key].folder = text(given, "workdir") or text(record, "cwd")
                for job in filter(None, map(given.get, transcript_rule("background-arguments"))):
                    self.asks_after[key] = str(job)
        said = _words(content) if record.get("type") == "user" else ""
        for name, outcome in reports_on_jobs(record, said):
            self._report(name, outcome)
        if table(record, "data").get("hookEvent") == "PostToolUse":
            self.succeeded.add(text(record, "toolUseID") or "")
        if payload.get("type") == "item_completed":
            self._take_item(line, time, table(payload, "item"))
        elif payload.get("type") in ("patch_apply_end", "exec_command_end"):
            status = payload.get("status") or {True: "completed", False: "failed"}.get(payload.get("success") is True)
            self._report(
                text(payload, "call_id") or "",
                outcome_of_status(status if "success" in payload else payload.get("status"), payload.get("exit_code")),
            )
        self._note_setup(record, payload)
        self._note_usage(line, record, payload)
        self._note_breaks(record, payload, said)

    def _report(self, name: str, outcome: Outcome) -> None:
        if outcome[1] != RUNNING:
            self.reported[name] = outcome

    def _take_script(self, call: Operation, script: str) -> None:
        self.last_script, self.scripts[call.key] = call.key, list(commands_in_script(script))
        call.command = "\n".join(filter(None, self.scripts[call.key])) or None
        if "tools.apply_patch(" in script:
            _add_patch(call, "\n".join(strings_in_script(script)))

    def _take_item(self, line: int, time: float | None, item: Record) -> None:
        """Codex's own record of a command or a patch, which may have been made from within a script."""
        key = text(item, "id") or ""
        if item.get("type") not in ("CommandExecution", "FileChange"):
            return
        self._report(key, outcome_of_status(item.get("status"), item.get("exit_code")))
        if key not in self.calls:
            self.calls[key] = _call(Operation(key, UNKNOWN, None, self.run.path, line, time), item, item)
            if self.calls[key].command and self.scripts.pop(self.last_script, None) is not None:
                self.calls[self.last_script].command = None  # or its commands would count twice

    def _take_result(self, key: str, result: Record, record: Record) -> None:
        output, extra = _words(result.get("content", result.get("output"))), table(record, "toolUseResult")
        edges = output if len(output) <= 2 * _EDGE else f"{output[:_EDGE]}\n{output[-_EDGE:]}"
        job = self.asks_after.get(key, "")
        original = self.in_background.get(job)
        if key in self.scripts and key in self.outcomes and not output.startswith("Script "):
            return  # a notification from a script, and not its end
        outcome = outcome_of_result(edges, result, extra)
        if output.startswith("Script completed"):
            codes = [int(code) for code in re.findall(transcript_rule("printed-exit"), output)]
            if any(codes):
                outcome = FAILED, f"exit code {next(filter(None, codes))}"
            elif len(codes) < len(self.scripts.get(original or key, ())):
                outcome = UNKNOWN, NO_STATUS
        self.outcomes[key] = outcome
        if not original:
            if job := background_job(edges, extra):
                self.in_background[job] = key
        elif output.startswith("Script "):
            self._report(job, outcome)
            self.outcomes[key] = COMPLETED, ""
        elif text(extra, "message") and text(extra, "task_id"):  # the tool that stops a job
            self.reported.setdefault(job, (UNKNOWN, "stopped"))
        else:
            self._report(job, outcome_of_status(captured("polled-status", edges), captured("background-exit", edges)))
            if outcome[1] == RUNNING:
                self.outcomes[key] = COMPLETED, ""  # the poll itself has ended

    def finish(self) -> None:
        reported = {self.in_background.get(name, name): outcome for name, outcome in self.reported.items()}
        for key, call in self.calls.items():
            lost = (COMPLETED, "by its hook's record") if key in self.succeeded else (UNKNOWN, "no result is recorded")
            own = self.outcomes.get(key, lost)
            # "Refused" or "timed out" says more than the exit code that goes with it.
            is_telling = own[0] != COMPLETED and own[1] in transcript_rule("telling-details")
            call.state, call.detail = own if is_telling else reported.get(key, own)
        if computed := sum(commands.count(None) for commands in self.scripts.values()):
            self.run.notices.append(
                f"{self.run.path}: scripts compute {computed} of its commands, which were not checked"
            )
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
    elif call.tool == "apply_patch" or "apply_patch" in (call.command or ""):
        texts = [item.get("input"), *given.values(), *(command if isinstance(command, list) else ())]
        _add_patch(call, next((one for one in texts if isinstance(one, str) and "*** Begin Patch" in one), ""))
    return call


def _add_patch(call: Operation, patch: str) -> None:
    call.parts = [
        Operation(call.key, UNKNOWN, target=path, precondition=before, postcondition=after)
        for path, before, after in changes_in(patch)
    ]
    call.target = ", ".join(part.target or "" for part in call.parts) or call.target
