"""Propose settings for a repository, and write them and a baseline where there are none."""

import json
import os
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from forwardtest.api.linting import lint_in, open_for_lint
from forwardtest.graph.boundary import normal_path
from forwardtest.lint.baseline import BASELINE_NAME, write_baseline
from forwardtest.lint.findings import LintReport
from forwardtest.report.completeness import Unresolved
from forwardtest.sources.hosts import host_table, kind_of
from forwardtest.sources.writing import write_atomically
from forwardtest.workspace import Pace

SETTINGS_NAME = "forwardtest.toml"


@dataclass
class SetUp:
    """What `init` did."""

    settings: str  # as proposed
    wrote_settings: bool
    wrote_baseline: bool
    report: LintReport


def initialize(root: Path, pace: Pace) -> SetUp:
    workspace = open_for_lint(root, None, pace=pace)
    report = lint_in(workspace, None, (), False, [])
    aliases, included = _proposals(report.unresolved, root)
    lines = ["version = 1", *([f"include = {_toml(included)}"] if included else [])]
    lines += (
        ["", "[aliases]", *(f"{_toml(name)} = {_toml(place)}" for name, place in aliases.items())] if aliases else []
    )
    settings = "\n".join(lines) + "\n"
    # A new file would hide the settings in a pyproject.toml.
    has_settings = os.path.lexists(root / SETTINGS_NAME) or any(
        one.files[:1] == (root / "pyproject.toml",) for one in workspace.all_settings
    )
    wrote_settings = bool(report.files) and not has_settings
    if wrote_settings:
        write_atomically(root / SETTINGS_NAME, settings.encode())
        report = lint_in(open_for_lint(root, None, pace=pace), None, (), False, []) if aliases else report
    if wrote_baseline := not (report.errors or os.path.lexists(root / BASELINE_NAME)):
        write_baseline(root / BASELINE_NAME, report.findings)
    return SetUp(settings, wrote_settings, wrote_baseline, report)


def _toml(value: str | list[str]) -> str:
    """TOML's strings are JSON's, but for the pairs of escapes in which JSON writes an emoji."""
    return json.dumps(value, ensure_ascii=False)


def _proposals(unresolved: list[Unresolved], root: Path) -> tuple[dict[str, str], list[str]]:
    """An installed path is taken to be the folder here that holds the most of the files below it."""
    by_name = defaultdict(list)
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(set(folders) - set(host_table("skipped")))
        for name in names:
            by_name[name].append(Path(folder, name).relative_to(root))
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    workflows = defaultdict(set)
    for target in sorted({PurePosixPath(normal_path(one.target)) for one in unresolved}):
        is_installed = target.parts[0][0] in "~${" or target.parts[0] in host_table("names")
        top = next((n for n, part in enumerate(target.parts[:-1]) if part[0] not in "~.${"), 0) + 1
        for size in dict.fromkeys((top, 1)) if is_installed else ():
            rest = target.parts[size:]
            for file in (file for file in by_name[target.name] if rest and file.parts[-len(rest) :] == rest):
                prefix, place = "/".join(target.parts[:size]), Path(*file.parts[: -len(rest)]).as_posix()
                votes[prefix][place] += 1
                if file.parent.name in ("workflows", "flows", "procedures") and not kind_of(root / file, root):
                    workflows[prefix, place].add(f"/{file.parent.as_posix()}/*.md")
    aliases = {prefix: places.most_common(1)[0][0] for prefix, places in votes.items() if prefix != "~"}
    return aliases, sorted({pattern for pair in aliases.items() for pattern in workflows[pair]})
