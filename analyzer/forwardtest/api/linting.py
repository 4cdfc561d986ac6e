"""From paths to lint findings and repairs."""

from collections.abc import Iterable
from pathlib import Path

from forwardtest.lint import fixes
from forwardtest.lint.baseline import not_in_baseline
from forwardtest.lint.catalogue import catalogue
from forwardtest.lint.findings import Finding, LintReport
from forwardtest.lint.runner import Run
from forwardtest.lint.target import Target
from forwardtest.sources.errors import ForwardtestError, unknown_name
from forwardtest.workspace import PathLike, Paths, Workspace


def lint(
    paths: Paths = ".",
    *,
    select: Iterable[str] | None = None,
    ignore: Iterable[str] = (),
    pedantic: bool = False,
    baseline: PathLike | None = None,
    config: PathLike | None = None,
) -> LintReport:
    """Find procedural defects in the instruction files at `paths`. `select` and `ignore` name rules or families.

    Input that cannot be read is listed in `LintReport.errors`, and the rest is still reported.
    Bad settings, a bad baseline or an unknown rule raise `ForwardtestError`.
    """
    workspace, run, findings = _run(paths, select, ignore, config)
    shown = [finding for finding in findings if pedantic or finding.severity != "note"]
    new = not_in_baseline(Path(baseline), shown) if baseline else shown
    hidden, baselined = len(findings) - len(shown), len(shown) - len(new)
    return LintReport(
        new, workspace.files, hidden, run.suppressed, baselined, workspace.notices, workspace.errors(run.errors)
    )


def repair(
    paths: list[str], select: list[str] | None, ignore: Iterable[str], config: Path | None, write: bool
) -> tuple[list[str], list[str]]:
    """Make or preview the mechanical repairs. Returns their diff, and the errors."""
    rules = sorted(_rules(select, ignore) & fixes.FIXABLE_RULES)
    workspace, run, _ = _run(paths, rules, (), config)
    changes = [line for source, edits in run.edits.items() for line in fixes.preview(source, edits)]
    for source, edits in run.edits.items() if write else ():
        fixes.apply(source, edits)
    return changes, workspace.errors(run.errors)


def _run(
    paths: Paths, select: Iterable[str] | None, ignore: Iterable[str], config: PathLike | None
) -> tuple[Workspace, Run, list[Finding]]:
    run = Run(_rules(select, ignore))
    workspace = Workspace(paths, config)
    for loaded in workspace.procedures():
        target = Target(loaded.entry, loaded.procedure, loaded.trials(), workspace.library)
        run.check(target, loaded.settings.policy)
    return workspace, run, run.findings(workspace.library.documents.values())


def _rules(select: Iterable[str] | None, ignore: Iterable[str]) -> set[str]:
    def expand(names: Iterable[str]) -> set[str]:
        rules = catalogue().values()
        valid = {name for rule in rules for name in (rule.id, rule.family)}
        wanted = [names] if isinstance(names, str) else list(names)
        for name in wanted:
            if name not in valid:
                raise ForwardtestError(unknown_name("rule", name, valid))
        return {rule.id for rule in rules if rule.id in wanted or rule.family in wanted}

    return expand(catalogue() if select is None else select) - expand(ignore)
