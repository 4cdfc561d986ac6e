"""How a call ended, from what its host wrote: see rules/transcripts.yaml."""

import re
from collections.abc import Iterator
from typing import Any

from forwardtest.runs.jsonl import Record, table, text
from forwardtest.runs.model import COMPLETED, FAILED, REFUSED, RUNNING, UNKNOWN
from forwardtest.sources.data import load_data

Outcome = tuple[str, str]  # a state, and why


def transcript_rule(name: str) -> Any:
    return load_data("rules/transcripts.yaml")[name]


def captured(rule: str, output: str) -> str:
    found = re.search(transcript_rule(rule), output)
    return found[found.lastindex or 0] if found else ""


def background_job(edges: str, extra: Record) -> str:
    """The name under which a call goes on in the background, if it does."""
    agent = text(extra, "agentId") if extra.get("status") == "async_launched" else None
    return text(extra, "backgroundTaskId") or agent or captured("background-id", edges)


def outcome_of_result(edges: str, result: Record, extra: Record) -> Outcome:
    is_flagged = result.get("is_error") is True
    # Claude Code flags its errors, so there an exit code in unflagged output is only something printed.
    can_tell = is_flagged or result["type"] != "tool_result"
    code = int(captured("exit-code", edges) or 0) if can_tell else 0
    if extra.get("interrupted") is True:
        return UNKNOWN, "interrupted"
    if extra.get("status") == "async_launched" or text(extra, "backgroundTaskId"):
        return UNKNOWN, RUNNING
    for rule in transcript_rule("outcomes"):
        if (is_flagged or code or "on-error" not in rule) and re.search(rule["pattern"], edges):
            return rule["state"], rule["detail"]
    return (FAILED, f"exit code {code}" if code else "an error") if is_flagged or code else (COMPLETED, "")


def outcome_of_status(status: object, code: object = None) -> Outcome:
    """An exit code outranks a status of `completed`."""
    if status == "declined":
        return FAILED, REFUSED
    if status in ("killed", "stopped"):
        return UNKNOWN, "stopped"
    if re.fullmatch(r"-?\d{1,9}", str(code)):
        return (FAILED, f"exit code {code}") if int(str(code)) or status == "failed" else (COMPLETED, "")
    return {"completed": (COMPLETED, ""), "failed": (FAILED, "an error")}.get(str(status), (UNKNOWN, RUNNING))


def reports_on_jobs(record: Record, said: str) -> Iterator[tuple[str, Outcome]]:
    """What a record says of background jobs, each by the job's name or by its call's."""
    attachment, task = table(record, "attachment"), table(table(record, "toolUseResult"), "task")
    queued = text(record, "content") if record.get("type") == "queue-operation" else text(attachment, "prompt")
    for notice in re.split("<task-notification>", queued or said):
        tags = dict(reversed(re.findall(r"<(task-id|tool-use-id|status|summary)>([^<]{1,2000})<", notice)))
        code = captured("summary-exit", tags.get("summary", ""))
        names = (tags[name] for name in ("task-id", "tool-use-id") if name in tags and "status" in tags)
        yield from ((name, outcome_of_status(tags["status"], code)) for name in names)
    if job := text(task, "task_id"):
        yield job, outcome_of_status(task.get("status"), task.get("exitCode"))
    if job := text(attachment, "taskId"):
        yield job, outcome_of_status(attachment.get("status"))
