"""The simulator's findings that a maintainer would fix before a release."""

from collections.abc import Iterator
from functools import cache

from forwardtest.lint.findings import Problem, Span
from forwardtest.lint.screening import is_serious
from forwardtest.lint.target import Target
from forwardtest.lint.wording import says
from forwardtest.model.annotations import REVIEW, Confidence
from forwardtest.model.verdicts import UNSAFE

_NEAR, _BRIEF = 30, 40  # lines from a site to its response, and words in that


def check(target: Target) -> Iterator[Problem]:
    serious = list(filter(is_serious, target.trials))
    if not serious:
        return
    # Slow to import, and most procedures need no report.
    from forwardtest.report.results import Quote
    from forwardtest.report.verdicts import judge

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
    for result in map(judge, serious):
        for violation in result.violations:
            message = f"This response to {result.scenario} breaks {violation.invariant}. {violation.message}"
            site = next(site for site in result.sites if site.verdict == UNSAFE)
            related = ((span(site), "the fault strikes here"),) if span(site) != span(violation) else ()
            doubt = "warning" if violation.confidence == result.confidence == "high" else "note"
            if violation.invariant == "evidence-before-completion" and says("undoes", violation.text):
                doubt = "note"  # the work that failed its check may be gone
            is_near = violation.path == site.path and abs(violation.line - site.line) <= _NEAR
            if result.read_by != REVIEW and (
                not is_near or len(violation.text.split()) > _BRIEF or violation.invariant == "truthful-report"
            ):
                doubt = "note"
            if violation.text.startswith("|") and result.read_by != REVIEW and result.scenario != "unknown-outcome":
                doubt = "note"  # a table may list failures, and order none
            # A command leaves no doubt about the effect, and a short sentence none about the order to reach it.
            commands = {
                (one.passage.source.path, one.passage.line) for one in target.procedure.facts("outward-command")
            }
            is_plain = any((one.path, one.line) in commands for one in (violation, site))
            if doubt == "warning" and is_plain and result.scenario in ("unknown-outcome", "check-failure"):
                doubt = ""
            yield Problem("unsafe-recovery", span(violation), message, related, severity=doubt or None)
        for gap in result.gaps:
            rule = "unbounded-loop" if result.scenario == "retries-exhausted" else "unhandled-fault"
            is_sure = gap.confidence == "high" and result.confidence != "low"
            if rule == "unbounded-loop":  # it may name a second way out, or have a limit that could not be tied to it
                # Words such as "until it passes" settle that there is no bound, whatever the trained reader thinks.
                is_sure |= (gap.path, gap.line) in open_ended
                is_sure &= not (has_limit(files[gap.path]) or gap.line in second_exits(files[gap.path]))
                is_sure &= says(
                    "waits-on-others", gap.text
                )  # otherwise the agent makes progress, or sees that it does not
                is_sure &= not says("supplied", gap.text)  # a round that waits for the user cannot run away
            else:  # an agent copes with most faults unaided, but not with a silence that it cannot see
                is_sure &= result.read_by == REVIEW or (
                    result.scenario == "lost-notification" and "background" in gap.text
                )
            step = (rule, gap.step or span(gap), is_sure)
            if gap.material and not gap.accepted and step not in steps_with_gaps:
                steps_with_gaps.add(step)
                hint = f"add something like: {gap.suggestion}" if gap.suggestion else ""
                message = f"{gap.message} Nothing says ({result.scenario})."
                yield Problem(rule, span(gap), message, hint=hint, severity=None if is_sure else "note")
