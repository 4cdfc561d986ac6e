"""Run the checks, and turn their problems into findings."""

import hashlib
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from forwardtest.documents.model import Document
from forwardtest.lint.catalogue import OFF, catalogue
from forwardtest.lint.checks import CHECKS
from forwardtest.lint.findings import Edit, Finding, Place, Problem, Span, span_of
from forwardtest.lint.policy import Policy
from forwardtest.lint.suppressions import read_suppressions
from forwardtest.lint.target import Target
from forwardtest.sources.discovery import real
from forwardtest.sources.files import Source, shown_path
from forwardtest.sources.secrets import mask_lines, mask_secrets

_LONGEST_EXCERPT, _WIDEST_EXCERPT = 3, 200  # lines; characters


@dataclass
class Run:
    rules: Collection[str]
    errors: list[str] = field(default_factory=list)
    suppressed: int = 0
    edits: dict[Source, list[Edit]] = field(default_factory=dict)
    # A file shared by several procedures has each of its problems once.
    _problems: dict[tuple[str, Span, str], tuple[Problem, Policy]] = field(default_factory=dict)
    _examined: dict[Document, Policy] = field(default_factory=dict)

    def check(self, target: Target, policy: Policy) -> None:
        self._examined.update(dict.fromkeys((file.document for file in target.procedure.own_files), policy))
        for check, rules in CHECKS.items():
            try:
                problems = list(check(target)) if any(rule in self.rules for rule in rules) else []
            except Exception as error:  # a rule that crashes must not pass the file, or hide the other rules
                self.errors.append(f"{target.file.path}: the rule {'/'.join(rules)} crashed: {error!r}")
                continue
            for problem in problems:
                self._problems.setdefault((problem.rule, problem.span, problem.message), (problem, policy))

    def findings(self, documents: Iterable[Document]) -> list[Finding]:
        by_source: dict[Source, list[tuple[Problem, Policy]]] = {}
        for problem, policy in self._problems.values():
            by_source.setdefault(problem.span.source, []).append((problem, policy))
        findings = []
        for document in documents:
            for problem, policy in self._unsuppressed(document, by_source.get(document.source, [])):
                if problem.rule in self.rules and (severity := policy.severity_of(problem)) != OFF:
                    findings.append(_finding(problem, severity))
                    if problem.edit:
                        self.edits.setdefault(document.source, []).append(problem.edit)
        return sorted(findings, key=lambda finding: (finding.path, finding.line, finding.rule, finding.message))

    def _unsuppressed(self, document: Document, problems: list[tuple[Problem, Policy]]) -> list[tuple[Problem, Policy]]:
        suppressions, errors = read_suppressions(document) if problems or document in self._examined else ([], [])
        self.errors += errors
        kept = []
        for problem, policy in problems:
            covering = [suppression for suppression in suppressions if suppression.covers(problem)]
            for suppression in covering:
                suppression.is_used = True
            self.suppressed += bool(covering)
            kept += [] if covering else [(problem, policy)]
        for unused in suppressions if document in self._examined else ():
            if not unused.is_used and unused.rule in self.rules:
                problem = Problem("unused-suppression", span_of(unused.comment), f"No {unused.rule} finding is here.")
                kept.append((problem, self._examined[document]))
        return kept


def _place(span: Span, message: str) -> Place:
    lines = mask_lines(span.source)[span.line - 1 : min(span.end_line, span.line + _LONGEST_EXCERPT - 1)]
    excerpt = [line[:_WIDEST_EXCERPT] + "…" * (len(line) > _WIDEST_EXCERPT) for line in lines]
    return Place(
        path=span.source.path,
        line=span.line,
        end_line=span.end_line,
        end_column=len(span.source.text.split("\n", span.end_line)[span.end_line - 1]) + 1,
        real_path=shown_path(real(span.source.location)),
        message=mask_secrets(message),
        excerpt=excerpt,
    )


def _finding(problem: Problem, severity: str) -> Finding:
    span = problem.span
    words = " ".join(mask_lines(span.source)[span.line - 1 : span.end_line]).split()
    # Without its list number, which changes when a step is added above.
    identity = " ".join([problem.rule, *(words[1:] if words and words[0][:-1].isdecimal() else words)])
    return Finding(
        **vars(_place(span, problem.message)),
        rule=problem.rule,
        severity=severity,
        hint=mask_secrets(problem.hint) or catalogue()[problem.rule].fix,
        related=[_place(*related) for related in problem.related],
        fingerprint=hashlib.sha256(identity.encode()).hexdigest()[:20],
        fixable=problem.edit is not None,
    )
