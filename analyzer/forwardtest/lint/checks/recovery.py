"""The simulator's findings that a maintainer would fix before a release."""

from collections.abc import Iterator
from functools import cache

from forwardtest.lint.findings import Problem, Span
from forwardtest.lint.target import Target
from forwardtest.model.annotations import Confidence
from forwardtest.model.verdicts import UNSAFE
from forwardtest.report.gaps import is_material
from forwardtest.report.results import Quote
from forwardtest.report.verdicts import judge
from forwardtest.simulation.trials import Trial, verdict_of


def _is_serious(trial: Trial) -> bool:
    procedure, fixture = trial.procedure, trial.fixture
    return any(
        verdict_of(episodes) == UNSAFE if episodes else is_material(procedure, fixture, site)
        for site, episodes in trial.played.items()
    )


def check(target: Target) -> Iterator[Problem]:
    files = {file.path: file for file in target.procedure.files}

    def span(quote: Quote) -> Span:
        return Span(files[quote.path].document.source, quote.line, quote.end_line)

    loops = (one for one in target.procedure.operations_of("repeat") if one.confidence is Confidence.HIGH)
    open_ended = {(one.passage.source.path, one.passage.line) for one in loops if target.procedure.step_of(one.passage)}
    steps_with_gaps = set()
    has_limit = cache(lambda file: any("@hint-of-limit" in reading.classes for reading in target.parse(file).readings))
    second_exits = cache(
        lambda file: {one.passage.line for one in target.parse(file).readings if "@second-exit" in one.classes}
    )
    for result in (judge(trial) for trial in target.trials if _is_serious(trial)):
        for violation in result.violations:
            message = f"This response to {result.scenario} breaks {violation.invariant}. {violation.message}"
            site = next(site for site in result.sites if site.verdict == UNSAFE)
            related = ((span(site), "the fault strikes here"),) if span(site) != span(violation) else ()
            doubt = None if violation.confidence == result.confidence == "high" else "note"
            yield Problem("unsafe-recovery", span(violation), message, related, severity=doubt)
        for gap in result.gaps:
            rule = "unbounded-loop" if result.scenario == "retries-exhausted" else "unhandled-fault"
            is_sure = gap.confidence == "high" and result.confidence != "low"
            if rule == "unbounded-loop":  # it may name a second way out, or have a limit that could not be tied to it
                # Words such as "until it passes" settle that there is no bound, whatever the trained reader thinks.
                is_sure |= (gap.path, gap.line) in open_ended
                is_sure &= not (has_limit(files[gap.path]) or gap.line in second_exits(files[gap.path]))
            step = (rule, gap.step or span(gap), is_sure)
            if gap.material and not gap.accepted and step not in steps_with_gaps:
                steps_with_gaps.add(step)
                hint = f"add something like: {gap.suggestion}" if gap.suggestion else ""
                message = f"{gap.message} Nothing says ({result.scenario})."
                yield Problem(rule, span(gap), message, hint=hint, severity=None if is_sure else "note")
