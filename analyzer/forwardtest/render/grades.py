"""How results are ranked, and the short forms in which a report gives them."""

from dataclasses import dataclass, field

from forwardtest.model.verdicts import GAP, HANDLED, NOT_APPLICABLE
from forwardtest.report.results import Gap, Quote, Result, Scenario


@dataclass(frozen=True, order=True)
class Grade:
    """How a result is ranked and shown in the matrix."""

    rank: int
    symbol: str
    label: str


GRADES = UNSAFE, MATERIAL, MINOR, UNSURE, PARTIAL, FULL, ABSENT = (
    Grade(0, "!!", "unsafe"),
    Grade(1, "G", "material gap"),
    Grade(2, "g", "minor gap"),
    Grade(3, "?", "unsure"),
    Grade(4, "o", "handled at some sites"),
    Grade(5, "ok", "handled"),
    Grade(6, ".", "not applicable"),
)


def grade(result: Result) -> Grade:
    if result.is_surely_unsafe:
        return UNSAFE
    if any(gap.material for gap in sure_gaps(result)):
        return MATERIAL
    if result.verdict == NOT_APPLICABLE:
        return ABSENT
    if not result.is_sure or result.is_unsafe:
        return UNSURE
    if result.verdict == GAP:
        return MINOR
    return PARTIAL if result.coverage == "partial" else FULL


def verdict_label(result: Result) -> str:
    """An unsure result still says which way it leans."""
    return f"{result.verdict}, unsure" if grade(result) is UNSURE else grade(result).label


def sure_gaps(result: Result) -> list[Gap]:
    return [gap for gap in result.gaps if gap.is_counted]


@dataclass(frozen=True, order=True)
class Question:
    """An unsure result, in one line."""

    urgency: int  # 0 is the most urgent
    procedure: str
    scenario: str
    text: str
    quote: Quote | None = field(compare=False)


def question_about(result: Result, scenario: Scenario, procedure: str) -> Question | None:
    """None if nothing in it is unsure, or if it found nothing."""
    fault = scenario.title[:1].lower() + scenario.title[1:]
    gap = max(
        (one for one in result.gaps if one.confidence != "high" and not one.accepted),
        key=lambda one: one.material,
        default=None,
    )
    if result.violations and not result.is_surely_unsafe:
        return Question(0, procedure, scenario.id, f"Is this an unsafe response when {fault}?", result.violations[0])
    if result.verdict == HANDLED and not result.is_sure:
        return Question(
            3, procedure, scenario.id, f"Does this say what to do when {fault}?", next(iter(result.next_steps), None)
        )
    return Question(1 if gap.material else 2, procedure, scenario.id, gap.message, gap) if gap else None
