"""Run the checks, and turn their problems into findings."""

import hashlib
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from forwardtest.lint.catalogue import OFF, SEVERITIES, catalogue
from forwardtest.lint.checks import CHECKS
from forwardtest.lint.findings import Edit, Finding, Place, Problem, Span, span_of
from forwardtest.lint.policy import Policy
from forwardtest.lint.suppressions import Suppression, Suppressions
from forwardtest.lint.target import Target
from forwardtest.sources.cache import digest
from forwardtest.sources.discovery import real
from forwardtest.sources.files import Source, shown_path
from forwardtest.sources.secrets import mask_lines, mask_secrets

_LONGEST_EXCERPT, _WIDEST_EXCERPT = 3, 200  # lines; characters


@dataclass(frozen=True)
class _Candidate:
    """A finding from one procedure, before duplicates are removed."""

    identity: str  # a file shared by several procedures has each of its problems once
    finding: Finding | None  # None: it is suppressed, or its rule is off
    suppressions: list[str]
    repair: tuple[Source, Edit] | None


@dataclass
class Checked:
    """What one procedure gave. It holds no parsed file, so it is cheap to keep and to send between processes."""

    candidates: list[_Candidate] = field(default_factory=list)
    if_unused: dict[str, Finding | None] = field(default_factory=dict)  # for each suppression
    errors: list[str] = field(default_factory=list)


def check(target: Target, policy: Policy, wanted: Collection[str], with_repairs: bool) -> Checked:
    checked, places = Checked(), target.library.places

    def finding(problem: Problem) -> Finding | None:
        severity = policy.severity_of(problem)
        return _finding(problem, severity) if problem.rule in wanted and severity != OFF else None

    def name(suppression: Suppression) -> str:
        return digest([places.real(suppression.comment.source.location), suppression.comment.start, suppression.rule])

    @cache
    def suppressions_in(source: Source) -> Suppressions:
        suppressions = Suppressions(target.library.document(source.location))
        checked.errors += suppressions.errors
        return suppressions

    for problem in _problems(target, wanted, checked.errors):
        source, line, end_line = problem.span
        covering = [name(one) for one in suppressions_in(source).covering(problem)]
        identity = digest([problem.rule, places.real(source.location), line, end_line, problem.message])
        repair = (source, problem.edit) if problem.edit and with_repairs else None
        checked.candidates.append(_Candidate(identity, None if covering else finding(problem), covering, repair))
    for file in target.procedure.own_files:
        for one in (one for one in suppressions_in(file.document.source).all if one.rule in wanted):
            unused = Problem("unused-suppression", span_of(one.comment), f"No {one.rule} finding is here.")
            checked.if_unused[name(one)] = finding(unused)
    return checked


def _problems(target: Target, wanted: Collection[str], errors: list[str]) -> Iterator[Problem]:
    for run, rules in CHECKS.items():
        try:
            yield from list(run(target)) if any(rule in wanted for rule in rules) else ()
        except Exception as error:  # a rule that crashes must not pass the file, or hide the other rules
            errors.append(f"{target.procedure.entry.path}: the rule {'/'.join(rules)} crashed: {error!r}")


def _rank(candidate: _Candidate) -> int:
    return SEVERITIES.index(candidate.finding.severity) if candidate.finding else -1


class Merged:
    """The findings of all the procedures, each once."""

    def __init__(self, procedures: Iterable[Checked]) -> None:
        candidates: dict[str, _Candidate] = {}
        if_unused: dict[str, Finding | None] = {}
        self.errors: list[str] = []
        for checked in procedures:
            for candidate in checked.candidates:
                # A file's own procedure may be surer of a problem than one that only calls it.
                known = candidates.get(candidate.identity, candidate)
                candidates[candidate.identity] = max(known, candidate, key=_rank)
            if_unused |= checked.if_unused
            self.errors += checked.errors
        used = {name for candidate in candidates.values() for name in candidate.suppressions}
        found = [
            *(one.finding for one in candidates.values()),
            *(if_unused[name] for name in if_unused if name not in used),
        ]
        self.findings = sorted(filter(None, found), key=lambda one: (one.path, one.line, one.rule, one.message))
        self.suppressed = sum(bool(candidate.suppressions) for candidate in candidates.values())
        self.repairs: dict[str, tuple[Source, list[Edit]]] = {}
        for one in candidates.values():
            if one.finding and one.repair:
                self.repairs.setdefault(one.finding.real_path, (one.repair[0], []))[1].append(one.repair[1])


@lru_cache(maxsize=8)  # one long line may have thousands of findings
def _excerpt(span: Span) -> list[str]:
    lines = mask_lines(span.source, span.line, min(span.end_line, span.line + _LONGEST_EXCERPT - 1))
    return [line[:_WIDEST_EXCERPT] + "…" * (len(line) > _WIDEST_EXCERPT) for line in lines]


@lru_cache(maxsize=8)
def _fingerprint(rule: str, span: Span) -> str:
    words = " ".join(mask_lines(span.source, span.line, span.end_line)).split()
    # Without its list number, which changes when a step is added above.
    identity = " ".join([rule, *(words[1:] if words and words[0][:-1].isdecimal() else words)])
    return hashlib.sha256(identity.encode()).hexdigest()[:20]


def _place(span: Span, message: str) -> Place:
    return Place(
        path=span.source.path,
        line=span.line,
        end_line=span.end_line,
        end_column=len(span.source.lines[span.end_line - 1]) + 1,
        real_path=shown_path(real(span.source.location)),
        message=mask_secrets(message),
        excerpt=list(_excerpt(span)),
    )


def _finding(problem: Problem, severity: str) -> Finding:
    span = problem.span
    return Finding(
        **vars(_place(span, problem.message)),
        rule=problem.rule,
        severity=severity,
        hint=mask_secrets(problem.hint) or catalogue()[problem.rule].fix,
        related=[_place(*related) for related in problem.related],
        fingerprint=_fingerprint(problem.rule, span),
        fixable=problem.edit is not None,
    )
