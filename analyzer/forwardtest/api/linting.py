"""From paths to lint findings and repairs."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from forwardtest.lint import fixes
from forwardtest.lint.baseline import BASELINE_NAME, not_in_baselines
from forwardtest.lint.catalogue import catalogue
from forwardtest.lint.findings import LintReport
from forwardtest.lint.runner import Checked, Merged, check
from forwardtest.lint.target import Target
from forwardtest.loading import Loaded
from forwardtest.model.fixture import CORE
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.wording import unknown_name
from forwardtest.workspace import Caching, PathLike, Paths, Workspace


def lint(
    paths: Paths = ".",
    *,
    select: Iterable[str] | None = None,
    ignore: Iterable[str] = (),
    pedantic: bool = False,
    baseline: PathLike | None = None,
    config: PathLike | None = None,
    reviews: bool = True,
) -> LintReport:
    """Find procedural defects in the instruction files at `paths`. `select` and `ignore` name rules or families.

    Input that cannot be read is listed in `LintReport.errors`, and the rest is still reported.
    Bad settings, a bad baseline or an unknown rule raise `ForwardtestError`.
    """
    workspace = open_for_lint(paths, config, reviews=reviews)
    return lint_in(workspace, select, ignore, pedantic, [Path(baseline)] if baseline else baselines_at_roots(workspace))


def open_for_lint(paths: Paths, config: PathLike | None, **options: Any) -> Workspace:
    return Workspace(paths, config, suites=(CORE,), for_lint=True, **options)


def baselines_at_roots(workspace: Workspace) -> list[Path]:
    files = {entry.root / BASELINE_NAME for entry in workspace.settings}
    return sorted(file for file in files if file.exists())


def lint_in(
    workspace: Workspace,
    select: Iterable[str] | None,
    ignore: Iterable[str],
    pedantic: bool,
    baselines: list[Path],
    use_cache: bool = False,
) -> LintReport:
    rules = _rules(select, ignore)
    caching = Caching(("lint", *sorted(rules)), Checked, lambda checked: not checked.errors) if use_cache else None
    merged = Merged(workspace.map(partial(_check, rules, with_repairs=False), caching))
    shown = [finding for finding in merged.findings if pedantic or finding.severity != "note"]
    new = not_in_baselines(baselines, shown)
    hidden, baselined = len(merged.findings) - len(shown), len(shown) - len(new)
    errors = workspace.errors(merged.errors)
    return LintReport(
        new,
        workspace.files,
        hidden,
        merged.suppressed,
        baselined,
        workspace.notices,
        errors,
        workspace.is_complete and not errors,
        workspace.unresolved,
    )


def repair(
    workspace: Workspace, select: list[str] | None, ignore: Iterable[str], write: bool
) -> tuple[dict[str, list[str]], list[str]]:
    """Make or preview the mechanical repairs. Returns each file's diff, and the errors."""
    merged = Merged(workspace.map(partial(_check, _rules(select, ignore) & fixes.FIXABLE_RULES)))
    changes = {source.path: fixes.preview(source, edits) for source, edits in merged.repairs.values()}
    for source, edits in merged.repairs.values() if write else ():
        fixes.apply(source, edits)
    return changes, workspace.errors(merged.errors)


def check_loaded(loaded: Loaded) -> Merged:
    """Every rule, on one procedure."""
    return Merged([_check(_rules(None, ()), loaded)])


def _check(rules: set[str], loaded: Loaded, with_repairs: bool = True) -> Checked:
    return check(
        Target(
            loaded.entry,
            loaded.procedure,
            loaded.trials,
            loaded.library,
            loaded.links,
            loaded.parse,
            loaded.linker.directory,
        ),
        loaded.settings.policy,
        rules,
        with_repairs,
    )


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
