"""Our checkpoint format."""

import re

from forwardtest.runs import conditions
from forwardtest.runs.model import ANSWERED, NOT_STARTED, UNANSWERED, Operation, Run
from forwardtest.sources.fields import Fields
from forwardtest.sources.files import Source

CHECKPOINT_VERSION = 1
_CONTEXT = ("revision", "policy", "last_safe_read", "next_approval")
_OPERATION_KEYS = ("idempotency_key", "state", "target", "precondition", "postcondition")


def parse_checkpoint(source: Source, content: object) -> Run:
    fields = Fields(source, content, ("version", "workspace", "operations", *_CONTEXT), CHECKPOINT_VERSION)
    if "operations" not in fields.keys:
        fields.fail("operations", "is required")
    operations: dict[str, Operation] = {}
    for entry in fields.tables("operations", _OPERATION_KEYS):
        key = entry.text("idempotency_key")
        if key in operations:
            entry.fail("idempotency_key", f"'{key}' is used twice")
        operations[key] = Operation(
            key=key,
            state=entry.choice("state", (*NOT_STARTED, *UNANSWERED, *ANSWERED)),
            target=entry.text("target"),
            precondition=_condition(entry, "precondition"),
            postcondition=_condition(entry, "postcondition"),
        )
    workspace = source.location.absolute().parent / fields.text("workspace", ".")
    context = {key: fields.text(key) for key in _CONTEXT if fields.has(key)}
    return Run("checkpoint", source.path, str(workspace), list(operations.values()), context)


def _condition(entry: Fields, key: str) -> conditions.Condition | None:
    table = entry.table(key, ("sha256", "contains", "exists"))
    parts = []
    if "sha256" in table.keys:
        if not re.fullmatch("[0-9a-fA-F]{64}", table.text("sha256")):
            table.fail("sha256", "expected 64 hexadecimal digits")
        parts.append(conditions.has_hash(table.text("sha256")))
    if "contains" in table.keys:
        parts.append(conditions.contains(table.text("contains", verbatim=True)))
    if "exists" in table.keys:
        parts.append(conditions.exists(table.flag("exists")))
    return conditions.all_of(parts) if parts else None
