"""A procedure's gates, and the effects that they may stand before."""

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Confidence, Operation, When

CHECK, APPROVAL = "check", "approval"


def gates_of(procedure: Procedure) -> dict[Passage, str]:
    """Each check and each request for approval, with which it is."""
    checks = (one.passage for one in procedure.operations_of("verify") if _is_unconditional(one))
    approvals = (one.passage for one in procedure.facts("asks-approval"))
    return dict.fromkeys(checks, CHECK) | dict.fromkeys(approvals, APPROVAL)


def _is_unconditional(check: Operation) -> bool:
    """In "run the tests, and go on only if they pass", the condition is on what follows the check."""
    is_first = check.passage.text.split()[:1] == check.text.split()[:1]
    return check.guard.when in (When.ALWAYS, When.SUCCESS) or (
        is_first and " only if " in check.passage.text.partition(",")[2]
    )


def effects_of(procedure: Procedure) -> list[Passage]:
    """Each commit, push, merge, publication and other outward effect."""
    outward = (one.passage for one in procedure.operations_of("outward") if one.confidence is Confidence.HIGH)
    found = dict.fromkeys([*outward, *(one.passage for one in procedure.facts("lands-change"))])
    return [passage for passage in found if procedure.file_of(passage) in procedure.carried_out]
