"""The calls that a Claude Code transcript or a Codex rollout left without a result."""

import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from forwardtest.runs import conditions
from forwardtest.runs.model import Operation, Run
from forwardtest.sources.data import load_data
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import shown_path, sniff_encoding

_LONGEST_LINE = 64 * 1024 * 1024  # a record may hold an image
_Record = dict[str, Any]


def read_transcript(location: Path) -> Run:
    run = Run(kind="")
    calls: dict[str, Operation] = {}
    answered = set()  # a result may be written before its call
    for line, record in _records(location, run):
        host = next((name for name, types in _types("records").items() if record.get("type") in types), None)
        if not host:
            run.unknown_records += 1
            continue
        run.kind = run.kind or host
        payload = _table(record, "payload")
        run.workspace = run.workspace or _text(record, "cwd") or _text(payload, "cwd")
        content = _table(record, "message").get("content")
        for item in (payload, *(content if isinstance(content, list) else ())):
            kind = _text(item, "type")
            key = _text(item, "call_id") or _text(item, "tool_use_id") or _text(item, "id")
            if key and kind in _types("results"):
                answered.add(key)
                calls.pop(key, None)
            elif key and kind in _types("calls") and key not in answered:
                calls[key] = _call(key, line, item)
    if not run.kind:
        raise ForwardtestError(
            f"{shown_path(location)}: is not a checkpoint, a Claude Code transcript or a Codex rollout"
        )
    run.operations = list(calls.values())
    return run


def _types(name: str) -> Any:
    return load_data("rules/transcripts.yaml")[name]


def _table(record: object, key: str) -> _Record:
    found = record.get(key) if isinstance(record, dict) else None
    return found if isinstance(found, dict) else {}


def _text(record: object, key: str) -> str | None:
    found = record.get(key) if isinstance(record, dict) else None
    return found if isinstance(found, str) else None


def _records(location: Path, run: Run) -> Iterator[tuple[int, _Record]]:
    try:
        with location.open("rb") as start:
            encoding = sniff_encoding(start.read(64))
        # The sample may end inside a character, and JSON is never Windows-1252.
        with location.open(encoding=encoding.replace("cp1252", "utf-8"), errors="replace") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE + 1), ""), 1):
                if len(line) > _LONGEST_LINE:
                    raise ForwardtestError(f"{shown_path(location)}:{number}: is longer than the limit of 64 MiB")
                try:
                    record = json.loads(line.removeprefix("\ufeff"))
                except (ValueError, RecursionError):
                    run.damaged_lines += [number] if line.strip() else []
                else:
                    yield number, record if isinstance(record, dict) else {}
    except OSError as error:
        raise ForwardtestError(f"{shown_path(location)}: cannot be read: {error.strerror}") from None


def _call(key: str, line: int, item: _Record) -> Operation:
    """Hosts do not record whether a call began, so one with no result is unknown."""
    given = _table(item, "input")
    call = Operation(key, "unknown", _text(item, "name") or item["type"], line, _text(given, "file_path"))
    old, new, content = (_text(given, name) for name in ("old_string", "new_string", "content"))
    if call.tool == "Edit" and old and new is not None:
        return replace(call, precondition=conditions.contains(old), postcondition=conditions.replaced(old, new))
    written = {"Write": content, "Edit": new if old == "" else None}.get(call.tool or "")
    if written is not None:
        return replace(call, precondition=conditions.exists(False), postcondition=conditions.equals(written))
    return call
