"""Our own event log. reports/events.schema.json defines it, and each line is checked against that."""

import json
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from forwardtest.runs.jsonl import Record, amount, moment, table, text
from forwardtest.runs.model import UNKNOWN, Event, Operation, Run
from forwardtest.sources.data import data_path
from forwardtest.sources.errors import ForwardtestError

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator

EVENTS_VERSION = 1


@cache
def _validators() -> dict[str, "Draft202012Validator"]:
    from jsonschema import Draft202012Validator  # slow to import, and transcripts do not need it

    schema = json.loads(data_path("reports/events.schema.json").read_bytes())
    return {name: Draft202012Validator(definition) for name, definition in schema["$defs"].items()}


def read_events(run: Run, records: Iterable[tuple[int, Record]]) -> None:
    calls: dict[str, Operation] = {}
    results: dict[str, Record] = {}
    usages: list[Record] = []
    for line, record in records:
        name, time = text(record, "event") or "", moment(record, "time")
        if name not in _validators():
            run.unknown_records += 1
            continue
        fields = {key: value for key, value in record.items() if value is not None}
        if problem := _problem(name, fields, time) or _conflict(run, name, fields, calls):
            raise ForwardtestError(f"{run.path}:{line}: {name}: {problem}")
        run.note_time(time)
        if name == "call":
            calls[fields["id"]] = Operation(
                fields["id"], UNKNOWN, fields.get("tool"), run.path, line, time, "no result is recorded",
                command=fields.get("command"), effect=fields.get("effect"), looks_for=fields.get("looks_for"),
            )  # fmt: skip
        elif name == "result":
            results[fields["id"]] = fields  # a late result overrides an earlier "unknown"
        elif name == "usage":
            usages.append(record)
        else:
            run.events.append(Event(name, line, time, fields))
    for key, result in results.items():
        if call := calls.get(key):
            call.state, call.detail = result["state"], result.get("detail", "")
        else:
            run.orphan_results += 1
            run.notices.append(f"{run.path}: has a result for '{key}', but no such call")
    run.operations = list(calls.values())
    run.tokens, run.cost = _total(usages, "tokens"), _total(usages, "cost")
    if header := run.last("run"):
        run.setup, run.budget = table(header.fields, "setup"), table(header.fields, "budget")
        run.acceptance, run.workspace = header.fields.get("acceptance"), header.fields.get("workspace")
    if resumed := run.last("resume"):
        run.conversation = resumed.fields.get("conversation")


def _problem(name: str, fields: Record, time: float | None) -> str | None:
    if name == "run" and (amount(fields, "version") or 0) > EVENTS_VERSION:
        return f"format {fields['version']} is not supported; this release reads up to {EVENTS_VERSION}"
    if "time" in fields and time is None:
        return "time: expected an ISO 8601 time, such as 2026-03-02T10:00:00Z"
    try:
        json.dumps(fields, allow_nan=False)
        error = next(_validators()[name].iter_errors(fields), None)
    except (ValueError, RecursionError):
        return "holds a number that is not finite, or nests too deeply"
    if any(amount(fields, key) is None for key in ("tokens", "cost", "minutes") if key in fields) and not error:
        return "holds an amount that is too large"
    return ": ".join([*map(str, error.path), error.message[:200]]) if error else None


def _conflict(run: Run, name: str, fields: Record, calls: dict[str, Operation]) -> str | None:
    if name == "run" and (run.events or calls):
        return "must be the first event, and the only one of its name"
    if name == "call" and fields["id"] in calls:
        return f"id: '{fields['id']}' is used twice; give each attempt its own"
    return None


def _total(usages: list[Record], key: str) -> float | None:
    """None if any part is unknown. A log may give tokens and cost in separate events, if it always does."""
    gives_both = any(None not in (one.get("tokens"), one.get("cost")) for one in usages)
    amounts = [amount(one, key) for one in usages if key in one or gives_both]
    return sum(filter(None, amounts)) if amounts and None not in amounts else None
