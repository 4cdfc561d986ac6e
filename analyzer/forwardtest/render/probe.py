"""The forward-test report: the answer, what to fix, each fault that matters, and the open questions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from forwardtest.audit.diagram import Diagram
from forwardtest.model.fixture import CONTINUITY
from forwardtest.model.verdicts import HANDLED, NOT_APPLICABLE
from forwardtest.render import grades
from forwardtest.render.completeness import incomplete_notice
from forwardtest.render.grades import Question, grade, question_about, sure_gaps
from forwardtest.render.layout import lay_out
from forwardtest.render.serializing import as_json
from forwardtest.render.templates import fill
from forwardtest.report.results import HEAD, Gap, ProcedureReport, Quote, Recovery, Report, Result, SecondFault

_TEMPLATES = {"text": "probe.txt.j2", "markdown": "probe.md.j2", "html": "probe.html.j2"}
_MOST_IN_TERMINAL, _MOST_QUESTIONS, _MOST_QUOTES = 10, 8, 5
_Finding = tuple[ProcedureReport, Result]


@dataclass
class _Outline:
    """Which part of the report each result goes in."""

    to_fix: list[_Finding]
    spelled_out: list[_Finding]
    minor: list[_Finding]  # one line each
    questions: list[Question]
    left_out: int  # results, and the same of questions
    more_questions: int


def render_probe(
    report: Report,
    output_format: str,
    in_full: bool = False,
    diagrams: Iterable[Diagram] = (),
    is_selection: bool = False,
) -> str:
    """`in_full` gives every detail. With `is_selection` the user chose the scenarios, so each is spelled out."""
    if output_format == "json":
        return as_json(HEAD | vars(report))
    procedures = _worst_first(report)
    used = {result.scenario for procedure in procedures for result in _applicable(procedure)}
    is_quiet = output_format == "text" and not (in_full or is_selection)
    serious = {
        result.scenario for procedure in procedures for result in procedure.results if grade(result) <= grades.MATERIAL
    }
    columns = [
        one.id
        for one in report.scenarios
        if one.id in used and not (is_quiet and one.suite == CONTINUITY and one.id not in serious)
    ]
    explorations = (result.second_faults for procedure in procedures for result in procedure.results)
    unread = {link for procedure in procedures for link in procedure.unread}
    outline = _outline(report, procedures, output_format, in_full, is_selection)
    most_quotes = None if in_full else _MOST_QUOTES
    return fill(
        _TEMPLATES[output_format],
        report=report,
        incomplete=incomplete_notice(report.unresolved, report.complete, in_full),
        outline=outline,
        procedures=procedures,
        scenarios={scenario.id: scenario for scenario in report.scenarios},
        layouts={diagram.path: lay_out(diagram) for diagram in diagrams},
        columns=columns,
        symbols=partial(_symbols, columns),
        grades=grades.GRADES,
        grade=grade,
        sure_gaps=sure_gaps,
        question_about=question_about,
        may_arise=partial(
            _may_arise, {one.id for one in report.scenarios if in_full or is_selection or one.suite != CONTINUITY}
        ),
        routes=_routes,
        bans=_bans,
        is_repeat=_repeat_test(outline, most_quotes),
        verdict_label=grades.verdict_label,
        notable=_notable,
        applicable=_applicable,
        in_full=in_full,
        most_quotes=most_quotes,
        cut_short=sum(not one.exhaustive for one in explorations if one),
        unread=sorted(unread, key=lambda link: (link.path, link.line, link.target)),
    )


def _outline(
    report: Report, procedures: list[ProcedureReport], output_format: str, in_full: bool, is_selection: bool
) -> _Outline:
    scenarios = {scenario.id: scenario for scenario in report.scenarios}
    findings = [(procedure, result) for procedure in procedures for result in _applicable(procedure)]
    to_fix = sorted((one for one in findings if grade(one[1]) <= grades.MATERIAL), key=lambda one: grade(one[1]))
    minor: list[_Finding] = []
    if in_full:
        spelled_out = findings
    elif is_selection and len(procedures) == 1:
        spelled_out = sorted(findings, key=lambda one: list(scenarios).index(one[1].scenario))
    elif len(procedures) == 1:
        core = [one for one in findings if scenarios[one[1].scenario].suite != CONTINUITY or one[1].second_faults]
        spelled_out = to_fix + [one for one in core if grade(one[1]) >= grades.PARTIAL]
        minor = [one for one in core if grade(one[1]) is grades.MINOR]
    else:
        spelled_out = to_fix[: _MOST_IN_TERMINAL if output_format == "text" else None]

    def is_wanted(result: Result) -> bool:
        """The continuity suite's gaps are many and minor."""
        return in_full or is_selection or result.is_unsafe or scenarios[result.scenario].suite != CONTINUITY

    # A result that is spelled out asks its own question.
    told = {id(result) for _, result in spelled_out}
    asked = (
        question_about(result, scenarios[result.scenario], procedure.path)
        for procedure, result in findings
        if is_wanted(result) and (id(result) not in told or output_format == "html")
    )
    questions = sorted(filter(None, asked))
    shown = questions if in_full else questions[:_MOST_QUESTIONS]
    left_out = len(findings) - len(spelled_out) - len(minor) - len(questions)
    return _Outline(
        to_fix if in_full else to_fix[:_MOST_IN_TERMINAL],
        spelled_out,
        minor,
        shown,
        max(0, left_out),
        len(questions) - len(shown),
    )


def _repeat_test(outline: _Outline, most: int | None) -> Callable[[Quote, Result], bool]:
    """One passage may bear on several faults. It is spelled out under the first of them, and is a repeat after that."""

    def identity(quote: Quote) -> tuple[object, ...]:
        return quote.question if isinstance(quote, Gap) else (quote.path, quote.line, quote.text)

    first_shown = {
        identity(quote): result
        for _, result in reversed(outline.spelled_out)
        for quotes in (result.next_steps, result.gaps, _bans(result), result.related)
        for quote in quotes[:most]
    }
    return lambda quote, result: first_shown[identity(quote)] is not result


def _bans(result: Result) -> list[Quote]:
    """Without those that the next steps have just quoted."""
    steps = result.next_steps[:_MOST_QUOTES]
    return [ban for ban in result.prohibited if not any(ban.text in step.text for step in steps)]


def _applicable(procedure: ProcedureReport) -> list[Result]:
    results = (result for result in procedure.results if result.verdict != NOT_APPLICABLE or result.declared)
    return sorted(results, key=grade)


def _may_arise(wanted: set[str], procedure: ProcedureReport) -> list[str]:
    """The scenarios for which no site was found, though there may be one."""
    return [
        one.scenario
        for one in procedure.results
        if one.verdict == NOT_APPLICABLE and not one.is_sure and one.scenario in wanted
    ]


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
        found = list(map(grade, procedure.results))
        return [-found.count(one) for one in grades.GRADES[: grades.UNSURE.rank + 1]]

    return sorted(report.procedures, key=badness)
