"""The forward-test report."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial

from forwardtest.audit.diagram import Diagram
from forwardtest.model.fixture import CONTINUITY
from forwardtest.model.verdicts import GAP, HANDLED, NOT_APPLICABLE, UNSAFE
from forwardtest.render.completeness import incomplete_notice
from forwardtest.render.layout import lay_out
from forwardtest.render.serializing import as_json
from forwardtest.render.templates import fill
from forwardtest.report.results import HEAD, ProcedureReport, Recovery, Report, Result, SecondFault

# The terminal spells everything out for this many procedures, and beyond it only the worst findings.
_MOST_IN_FULL, _MOST_FINDINGS = 1, 10


@dataclass(frozen=True)
class Grade:
    """How a result is ranked and shown in the matrix."""

    rank: int
    symbol: str
    label: str


_GRADES = {
    UNSAFE: Grade(0, "!!", "unsafe"),
    "material": Grade(1, "G", "material gap"),
    GAP: Grade(2, "g", "minor gap"),
    "partial": Grade(3, "o", "handled at some sites"),
    HANDLED: Grade(4, "ok", "handled"),
    NOT_APPLICABLE: Grade(5, ".", "not applicable"),
}


def grade(result: Result) -> Grade:
    if result.is_unsafe:
        return _GRADES[UNSAFE]
    if any(gap.material for gap in result.gaps):
        return _GRADES["material"]
    return _GRADES["partial" if result.verdict == HANDLED and result.coverage == "partial" else result.verdict]


def _applicable(procedure: ProcedureReport) -> list[Result]:
    results = (result for result in procedure.results if result.verdict != NOT_APPLICABLE or result.declared)
    return sorted(results, key=lambda result: grade(result).rank)


def _symbols(columns: list[str], procedure: ProcedureReport) -> str:
    symbols = {result.scenario: grade(result).symbol for result in procedure.results}
    return "".join(symbols.get(column, "").ljust(3) for column in columns)


def _routes(result: Result) -> list[Recovery]:
    """Each safe response's distinct ways, at its first site."""
    routes: dict[object, Recovery] = {}
    for one in (one for one in result.recoveries if one.recovery_path):
        routes.setdefault((one.recovery_path, one.fallback_path, one.label), one)
    return list(routes.values())


def _notable(seconds: list[SecondFault]) -> list[SecondFault]:
    """The earliest point at which each thing goes wrong."""
    wrong: dict[object, SecondFault] = {}
    for one in (one for one in seconds if one.lost or one.verdict != HANDLED):
        wrong.setdefault((one.scenario, one.breaks, *one.lost), one)
    return list(wrong.values())


def _worst_first(report: Report) -> list[ProcedureReport]:
    def badness(procedure: ProcedureReport) -> list[int]:
        ranks = [grade(result).rank for result in procedure.results]
        return [-ranks.count(rank) for rank in range(3)]

    return sorted(report.procedures, key=badness)


def _without_continuity_gaps(report: Report) -> tuple[Report, int]:
    """The report with only the unsafe results of the continuity suite, and how many gaps that hides."""
    quiet = {scenario.id for scenario in report.scenarios if scenario.suite == CONTINUITY}

    def is_hidden(result: Result) -> bool:
        return result.scenario in quiet and grade(result).rank > _GRADES["material"].rank

    procedures = [replace(p, results=[r for r in p.results if not is_hidden(r)]) for p in report.procedures]
    hidden = sum(len(r.gaps) for p in report.procedures for r in p.results if is_hidden(r))
    return replace(report, procedures=procedures), hidden


def render_probe(
    report: Report,
    output_format: str,
    in_full: bool = False,
    diagrams: Iterable[Diagram] = (),
    is_selection: bool = False,
) -> str:
    if output_format == "json":
        return as_json(HEAD | vars(report))
    explorations = (result.second_faults for procedure in report.procedures for result in procedure.results)
    hidden_gaps, cut_short = 0, sum(not one.exhaustive for one in explorations if one)
    if output_format == "text" and not (in_full or is_selection):
        report, hidden_gaps = _without_continuity_gaps(report)
    procedures, lists_all = _worst_first(report), in_full
    findings = [(procedure, result) for procedure in procedures for result in _applicable(procedure)]
    in_full = in_full or len(procedures) <= _MOST_IN_FULL
    serious = sorted((pair for pair in findings if grade(pair[1]).rank <= 1), key=lambda pair: grade(pair[1]).rank)
    used = {result.scenario for _, result in findings}
    columns = [scenario.id for scenario in report.scenarios if scenario.id in used]
    shown = findings if in_full else serious[:_MOST_FINDINGS]
    return fill(
        {"text": "probe.txt.j2", "markdown": "probe.md.j2", "html": "probe.html.j2"}[output_format],
        layouts={diagram.path: lay_out(diagram) for diagram in diagrams},
        report=report,
        incomplete=incomplete_notice(report.unresolved, report.complete, in_full=lists_all),
        procedures=procedures,
        scenarios={scenario.id: scenario for scenario in report.scenarios},
        columns=columns,
        symbols=partial(_symbols, columns),
        grades=_GRADES.values(),
        grade=grade,
        routes=_routes,
        notable=_notable,
        applicable=_applicable,
        shown=shown,
        left_out=len(findings) - len(shown),
        in_full=in_full,
        hidden_gaps=hidden_gaps,
        cut_short=cut_short,
        unread=sorted(
            {link for procedure in procedures for link in procedure.unread},
            key=lambda link: (link.path, link.line, link.target),
        ),
    )
