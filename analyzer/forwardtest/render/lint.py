"""Lint findings for a terminal, for programs, and for GitHub."""

import re
from collections import Counter
from typing import Any
from urllib.parse import quote

from forwardtest.lint.catalogue import SEVERITIES, catalogue
from forwardtest.lint.findings import Finding, LintReport, Place
from forwardtest.render.completeness import incomplete_notice
from forwardtest.render.escaping import plain
from forwardtest.render.serializing import as_json
from forwardtest.sources.discovery import absolute, find_root
from forwardtest.sources.files import relative_name
from forwardtest.sources.wording import count

_STYLES = {"error": "1;31", "warning": "1;33", "note": "1;36", "bold": "1", "blue": "34", "green": "32"}
_GITHUB_LEVELS = {"error": "error", "warning": "warning", "note": "notice"}


def render_lint(report: LintReport, output_format: str, in_colour: bool = False) -> str:
    if output_format == "text":
        return _terminal(report, in_colour)
    if output_format == "github":
        notice = plain(" ".join(incomplete_notice(report.unresolved, report.complete))).replace("%", "%25")
        return f"::notice title=forwardtest::{notice}\n" * bool(report.unresolved) + "".join(
            map(_annotation, report.findings)
        )
    return as_json(_sarif(report) if output_format == "sarif" else report.to_dict())


def _terminal(report: LintReport, in_colour: bool) -> str:
    lines = []

    def styled(text: str, style: str) -> str:
        text = plain(text.expandtabs(4))
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if in_colour and style else text

    def show(*parts: tuple[str, str]) -> None:
        lines.append("".join(styled(*part) for part in parts) + "\n")

    def show_excerpt(place: Place) -> None:
        for number, line in enumerate(place.excerpt, place.line):
            show((f"{number:>6} | ", "blue"), (line, ""))

    for position, line in enumerate(incomplete_notice(report.unresolved, report.complete)):
        show((f"  {line}", "") if position else (line, "bold"))
    if not report.complete:
        show()
    for finding in report.findings:
        label = f"{finding.severity}[{finding.rule}]"
        show((f"{finding.path}:{finding.line}: ", "bold"), (label, finding.severity), (f" {finding.message}", ""))
        show_excerpt(finding)
        for place in finding.related:
            show((f"   --> {place.path}:{place.line}: {place.message}", "blue"))
            show_excerpt(place)
        show(("   hint: ", "green"), (finding.hint + " (--fix does this)" * finding.fixable, ""))
        show()
    for notice in report.notices:
        show((f"notice: {notice}", ""))
    show((_summary(report), "bold"))
    return "".join(lines)


def _summary(report: LintReport) -> str:
    found = Counter(finding.severity for finding in report.findings)
    counts = ", ".join(count(found[severity], severity) for severity in reversed(SEVERITIES) if found[severity])
    asides = [
        f"{count(len(report.errors), 'input')} could not be checked" * bool(report.errors),
        f"{count(report.hidden_notes, 'note')} hidden without --pedantic" * bool(report.hidden_notes),
        f"{report.suppressed} suppressed" * bool(report.suppressed),
        f"{report.baselined} in the baseline" * bool(report.baselined),
    ]
    return "; ".join(filter(None, [f"{counts or 'No findings'} in {count(len(report.files), 'file')}", *asides])) + "."


def _annotation(finding: Finding) -> str:
    def escape(text: str, also: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in "%" + also else c for c in plain(text))

    related = "".join(f" See {place.path}:{place.line} ({place.message})." for place in finding.related)
    where = f"file={escape(finding.path, ':,')},line={finding.line},endLine={finding.end_line},title={finding.rule}"
    return (
        f"::{_GITHUB_LEVELS[finding.severity]} {where}::{escape(finding.message + related)}%0A{escape(finding.hint)}\n"
    )


def _location(place: Place) -> dict[str, Any]:
    region = {"startLine": place.line, "startColumn": 1, "endLine": place.end_line, "endColumn": place.end_column}
    file = absolute(place.real_path)
    root = find_root(file)
    path = relative_name(file, root) if (root / ".git").exists() else place.real_path  # as code scanning expects
    return {"physicalLocation": {"artifactLocation": {"uri": quote(path)}, "region": region}}


def _sarif_text(text: str) -> dict[str, str]:
    """SARIF reads square brackets as a link, and braces as a placeholder."""
    return {"text": re.sub(r"([{}])", r"\1\1", re.sub(r"([][\\])", r"\\\1", plain(text)))}


def _sarif(report: LintReport) -> dict[str, Any]:
    rules = [
        {
            "id": rule.id,
            "shortDescription": {"text": rule.summary},
            "fullDescription": {"text": rule.reason},
            "help": {"text": rule.fix},
            "defaultConfiguration": {"level": rule.severity},
            "properties": {"tags": [rule.family]},
        }
        for rule in catalogue().values()
    ]
    seen: Counter[tuple[str, str]] = Counter()
    results = []
    for finding in report.findings:
        seen[finding.path, finding.fingerprint] += 1
        related = [
            {"id": n, **_location(p), "message": _sarif_text(p.message)} for n, p in enumerate(finding.related, 1)
        ]
        results.append(
            {
                "ruleId": finding.rule,
                "level": finding.severity,
                "message": _sarif_text(finding.message),
                "locations": [_location(finding)],
                "relatedLocations": related,
                "partialFingerprints": {
                    "primaryLocationLineHash": f"{finding.fingerprint}:{seen[finding.path, finding.fingerprint]}"
                },
            }
        )
    from importlib.metadata import version  # slow to import

    failures = [{"level": "error", "message": _sarif_text(error)} for error in report.errors]
    holes = [{"level": "warning", "message": _sarif_text(line)} for line in incomplete_notice(report.unresolved)]
    run = {
        "tool": {"driver": {"name": "forwardtest", "semanticVersion": version("forwardtest"), "rules": rules}},
        "invocations": [{"executionSuccessful": not failures, "toolExecutionNotifications": holes + failures}],
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
