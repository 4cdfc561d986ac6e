"""The next safe action for each open operation. Targets are read, and nothing is changed."""

import os
import re
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from forwardtest.runs.model import ANSWERED, NOT_STARTED, Operation, Run
from forwardtest.sources.discovery import is_inside
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.secrets import mask_secrets

SCHEMA_VERSION = 1
_REMOTE = re.compile(r"[A-Za-z][\w+.-]+:|[\w.-]+@[\w.-]+:")  # a URL, or host:path


@dataclass(frozen=True)
class Advice:
    """The next safe action for one operation."""

    key: str
    tool: str | None
    line: int | None
    target: str | None
    state: str
    action: str
    reason: str
    path: str | None  # of the transcript, which may be a subagent's


@dataclass(frozen=True)
class Resumption:
    """The result of `resume`."""

    kind: str
    operations: list[Advice]
    context: dict[str, str]
    unknown_records: int
    damaged_lines: list[int]
    notices: list[str]

    def to_dict(self) -> dict[str, Any]:
        return {"schema": SCHEMA_VERSION, **asdict(self)}


def advise(run: Run, workspace: Path | None) -> Resumption:
    advice = []
    for one in run.operations:
        action, reason = _decide(one, run.workspace, workspace)
        target = one.target and mask_secrets(one.target)
        advice.append(Advice(one.key, one.tool, one.line, target, one.state, action, mask_secrets(reason), one.path))
    context = {key: mask_secrets(text) for key, text in run.context.items()}
    return Resumption(
        run.kind, advice, context, run.unknown_records, run.damaged_lines, list(map(mask_secrets, run.notices))
    )


def _decide(operation: Operation, recorded: str | None, workspace: Path | None) -> tuple[str, str]:
    if operation.state in NOT_STARTED:
        return "recheck", "It never started. Check that it is still wanted before making a new call."
    if operation.state in ANSWERED:
        return "verify", f"A result is recorded ({operation.state}). Check it before doing anything again."
    if operation.parts:
        folder = operation.folder or ""
        parts = (replace(part, target=os.path.join(folder, part.target or "")) for part in operation.parts)  # noqa: PTH118
        decided = dict(_decide(part, recorded, workspace) for part in parts)
        action = next(iter(decided)) if len(decided) == 1 else "inspect" if "inspect" in decided else "stop"
        return action, decided.get(action, "Only part of the patch is applied. A person must resolve the divergence.")
    try:
        file = _local_file(operation, recorded, workspace)
        if not operation.postcondition:
            raise ForwardtestError("No postcondition is recorded")
        if operation.postcondition(file):
            return "verify", "The postcondition holds, so it is already applied. Do not repeat it."
        if operation.precondition and operation.precondition(file):
            return "retry", "Only the precondition holds. Make sure that the first attempt has ended, then retry."
    except (ForwardtestError, OSError, ValueError) as error:
        return "inspect", f"{error}. Look at the affected system before any retry."
    why = "" if file.exists() else " The target does not exist: if the workspace has moved, give --workspace."
    return "stop", f"Neither condition holds.{why} A person must resolve the divergence."


def _local_file(operation: Operation, recorded: str | None, workspace: Path | None) -> Path:
    if not operation.target or _REMOTE.match(operation.target):
        raise ForwardtestError("Its target is not a local file")
    root = workspace or (Path(recorded) if recorded else None)
    if not root or not root.is_dir():
        raise ForwardtestError("The recorded workspace is not here, and no --workspace was given")
    target = Path(os.path.normpath(operation.target))
    if workspace and recorded and target.is_relative_to(recorded):
        target = target.relative_to(recorded)  # the same place in a workspace that has moved
    if not is_inside(root / target, root):
        raise ForwardtestError("Its target is outside the workspace, and was not read")
    return root / target
