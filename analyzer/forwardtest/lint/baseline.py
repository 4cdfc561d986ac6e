"""Findings that a project has accepted for now. They are known by their text, so they survive moved lines."""

import json
import os
from functools import partial
from pathlib import Path

from forwardtest.lint.findings import Finding
from forwardtest.sources.counting import beyond
from forwardtest.sources.fields import Fields, read_json
from forwardtest.sources.writing import write_atomically

BASELINE_VERSION = 1
BASELINE_NAME = "forwardtest.baseline.json"  # used without a flag, at a root
_KEYS = ("path", "rule", "fingerprint")


def _key(finding: Finding, baseline: Path) -> tuple[str, ...]:
    """Paths are relative to the baseline, so it works from any folder."""
    return Path(os.path.relpath(finding.path, baseline.absolute().parent)).as_posix(), finding.rule, finding.fingerprint


def read_baseline(baseline: Path) -> list[tuple[str, ...]]:
    fields = Fields(*read_json(baseline), ("version", "findings"), BASELINE_VERSION)
    return [tuple(entry.text(key) for key in _KEYS) for entry in fields.tables("findings", _KEYS)]


def write_baseline(baseline: Path, findings: list[Finding]) -> None:
    if baseline.exists():
        read_baseline(baseline)  # a file that is not a baseline of ours is left alone
    entries = [dict(zip(_KEYS, key, strict=True)) for key in sorted(_key(finding, baseline) for finding in findings)]
    write_atomically(
        baseline, (json.dumps({"version": BASELINE_VERSION, "findings": entries}, indent=1) + "\n").encode()
    )


def not_in_baselines(baselines: list[Path], findings: list[Finding]) -> list[Finding]:
    for baseline in baselines:
        findings = beyond(read_baseline(baseline), findings, partial(_key, baseline=baseline))
    return findings
