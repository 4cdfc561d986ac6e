"""Which rules are on, and how much each matters, for one project."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pathspec import GitIgnoreSpec

from forwardtest.lint.catalogue import catalogue
from forwardtest.lint.findings import Problem


@dataclass(frozen=True)
class Override:
    """Severities that apply to some paths only."""

    folder: Path
    paths: GitIgnoreSpec
    severities: Mapping[str, str]


@dataclass(frozen=True)
class Policy:
    """The severity that a project gives each rule."""

    severities: Mapping[str, str] = field(default_factory=dict)
    overrides: tuple[Override, ...] = ()  # the last that matches wins

    def severity_of(self, problem: Problem) -> str:
        location = problem.span.source.location
        configured = self.severities.get(problem.rule)
        for override in self.overrides:
            if location.is_relative_to(override.folder) and override.paths.match_file(
                location.relative_to(override.folder)
            ):
                configured = override.severities.get(problem.rule, configured)
        # Raising a rule does not make its doubtful cases any surer.
        if problem.severity == "note" and configured != "off":
            return "note"
        return configured or problem.severity or catalogue()[problem.rule].severity
