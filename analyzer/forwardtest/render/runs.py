"""Reports on recorded runs."""

from collections import Counter

from forwardtest.render.serializing import as_json
from forwardtest.render.templates import fill
from forwardtest.runs.model import FAILED, UNKNOWN
from forwardtest.runs.resumption import Resumption
from forwardtest.runs.tracing import Trace

_MOST_CALLS = 15


def render_resumption(resumption: Resumption, output_format: str) -> str:
    if output_format == "json":
        return as_json(resumption.to_dict())
    return fill("resume.txt.j2", resumption=resumption, run=resumption)


def render_trace(trace: Trace, output_format: str, in_full: bool) -> str:
    if output_format == "json":
        return as_json(trace.to_dict())
    doubtful = [call for state in (UNKNOWN, FAILED) for call in trace.operations if call.state == state]
    shown = trace.operations if in_full or len(trace.operations) <= _MOST_CALLS else doubtful[:_MOST_CALLS]
    return fill(
        "trace.txt.j2",
        trace=trace,
        shown=shown,
        in_full=in_full,
        states=Counter(call.state for call in trace.operations),
    )
