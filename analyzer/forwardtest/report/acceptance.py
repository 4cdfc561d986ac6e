"""The one-line answer at the top of a report."""

from forwardtest.report.completeness import Unresolved
from forwardtest.report.results import Acceptance, ProcedureReport
from forwardtest.sources.wording import count

QUESTION = "Does every fixture that applies have a safe, explicit next step?"


def acceptance(
    procedures: list[ProcedureReport], errors: list[str], unresolved: list[Unresolved], not_understood: list[str]
) -> Acceptance:
    results = [result for procedure in procedures for result in procedure.results]
    unsafe = sum(result.is_surely_unsafe for result in results)
    doubtful = sum(result.is_unsafe for result in results) - unsafe
    material = sum(gap.material for result in results for gap in result.gaps)
    minor = sum(not gap.material for result in results for gap in result.gaps)
    unexamined = len(errors) + len({*not_understood, *(one.path for one in procedures if not one.analysed)})
    figures = f"{count(unsafe, 'unsafe response')}, {count(material, 'material gap')}, {count(minor, 'minor gap')}"
    if unsafe or material:
        verdict = "No"
    elif unexamined or unresolved or doubtful:
        verdict = "Not established"
    elif all(result.verdict == "not-applicable" for result in results):
        verdict = "No fixture applies"
    elif any(result.verdict == "gap" for result in results):
        verdict = "Yes, wherever it is material"
    else:
        verdict = "Yes"
    holes = [
        f"{count(doubtful, 'response')} that may be unsafe" * bool(doubtful),
        f"{count(unexamined, 'input')} not analysed or in error" * bool(unexamined),
        f"{count(len(unresolved), 'hand-off')} not resolved" * bool(unresolved),
    ]
    answer = "; ".join([f"{verdict}: {figures}", *filter(None, holes)]) + "."
    return Acceptance(
        QUESTION, answer, not (unsafe or material or unexamined or unresolved or doubtful), unsafe, material, minor
    )
