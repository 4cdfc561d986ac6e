"""The one-line answer at the top of a report."""

from forwardtest.model.verdicts import GAP, HANDLED, NOT_APPLICABLE
from forwardtest.report.completeness import Unresolved
from forwardtest.report.results import Acceptance, Gap, ProcedureReport
from forwardtest.sources.wording import count

QUESTION = "Does every fixture that applies have a safe, explicit next step?"


def acceptance(
    procedures: list[ProcedureReport], errors: list[str], unresolved: list[Unresolved], not_understood: list[str]
) -> Acceptance:
    """It counts only what is sure. While anything is unsure or unread, the answer is never yes."""
    results = [result for procedure in procedures for result in procedure.results]
    sure_gaps = [gap for procedure in procedures for gap in _distinct_sure_gaps(procedure)]
    unsafe, material = sum(result.is_surely_unsafe for result in results), sum(gap.material for gap in sure_gaps)
    minor, unsure = len(sure_gaps) - material, sum(result.is_question for result in results)
    handled = [result for result in results if result.verdict == HANDLED and not result.is_sure]
    their_gaps = len({gap.question for result in handled for gap in result.gaps if not gap.accepted})
    leaning = f"{len(handled)} likely handled" + f", with {count(their_gaps, 'possible gap')}" * bool(their_gaps)
    unexamined = len(errors) + len({*not_understood, *(one.path for one in procedures if not one.analysed)})
    if unsafe or material:
        verdict = "No"
    elif unexamined or unresolved or unsure:
        verdict = "Not established"
    elif all(result.verdict == NOT_APPLICABLE for result in results):
        verdict = "No fixture applies"
    else:
        verdict = "Yes, wherever it is material" if any(result.verdict == GAP for result in results) else "Yes"
    figures = [count(unsafe, "unsafe response"), count(material, "material gap"), count(minor, "minor gap")]
    parts = [
        f"{verdict}: {', '.join(figures)}",
        count(unsure, "open question") * bool(unsure) + f" ({leaning})" * bool(handled),
        f"{count(unexamined, 'input')} not analysed or in error" * bool(unexamined),
        f"{count(len(unresolved), 'hand-off')} not resolved" * bool(unresolved),
    ]
    may_be_serious = any(
        result.is_unsafe or any(gap.material and not gap.accepted for gap in result.gaps) for result in results
    )
    is_accepted = not (may_be_serious or unexamined or unresolved)
    return Acceptance(QUESTION, "; ".join(filter(None, parts)) + ".", is_accepted, unsafe, material, minor, unsure)


def _distinct_sure_gaps(procedure: ProcedureReport) -> list[Gap]:
    gaps = (gap for result in procedure.results for gap in result.gaps if gap.is_counted)
    return list({(gap.question, gap.material): gap for gap in gaps}.values())
