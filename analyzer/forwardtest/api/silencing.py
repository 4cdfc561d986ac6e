"""Changes beside the instructions that would let an edit pass its own gate."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from forwardtest.audit.weakening import Weakening, quote_of
from forwardtest.lint.baseline import read_baseline
from forwardtest.lint.catalogue import SEVERITIES, catalogue
from forwardtest.reading.corrections import VERBS
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import relative_name
from forwardtest.sources.hosts import host_table

_Entry = tuple[str, str]  # a file, and something that it says


@dataclass
class Exemptions:
    """What one revision's settings and baselines let pass, and what they demand."""

    allowed: Counter[_Entry] = field(default_factory=Counter)
    demanded: Counter[_Entry] = field(default_factory=Counter)

    def add_settings(self, path: str, content: Mapping[str, Any]) -> None:
        self.allowed.update((path, text) for text in _allowed_by(content))
        self.demanded.update((path, text) for text in _demanded_by(content))

    def add_baselines(self, folder: Path) -> None:
        """A baseline may have any name, so it is known by its content."""
        for above, folders, names in os.walk(folder):
            folders[:] = set(folders) - set(host_table("skipped"))
            for file in (Path(above, name) for name in names if name.endswith(".json") or "baseline" in name):
                with suppress(ForwardtestError, OSError):
                    if file.is_file() and _opens_like_a_baseline(file):
                        for path, rule, fingerprint in read_baseline(file):
                            self.allowed[relative_name(file, folder), f"{rule} in {path} ({fingerprint})"] += 1


def _opens_like_a_baseline(file: Path) -> bool:
    with file.open("rb") as opened:
        return b"fingerprint" in opened.read(8192).replace(b"\0", b"")


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _allowed_by(content: Mapping[str, Any]) -> Iterator[str]:
    for key in ("exclude", "never-follow"):
        yield from (f'{key} = "{pattern}"' for pattern in _listed(content.get(key)) if not pattern.startswith("!"))
    yield from (f'include = "{pattern}"' for pattern in _listed(content.get("include")) if pattern.startswith("!"))
    for name, phrases in content.get("vocabulary", {}).items():
        yield from (f'vocabulary: {name} = "{phrase}"' for phrase in _listed(phrases))
    for one in _listed(content.get("correction")):
        for verb in (verb for verb in VERBS if verb != "note"):
            yield from (
                f"{verb} {name} in {one['path']} {one.get('text', '')}".strip() for name in _listed(one.get(verb))
            )
    for rule, severity, where in _severities(content):
        usual = SEVERITIES.index(catalogue()[rule].severity)
        now = SEVERITIES.index(severity) if severity in SEVERITIES else -1
        yield from (
            f"{rule} is less than {level}{where}"
            for level in SEVERITIES[now + 1 : (len(SEVERITIES) if where else usual + 1)]
        )


def _demanded_by(content: Mapping[str, Any]) -> Iterator[str]:
    for key in ("include", "fixtures"):
        yield from (f'{key} = "{pattern}"' for pattern in _listed(content.get(key)) if not pattern.startswith("!"))
    for key in ("exclude", "never-follow"):
        yield from (f'{key} = "{pattern}"' for pattern in _listed(content.get(key)) if pattern.startswith("!"))
    yield from (
        f"aliases: {json.dumps(name)} = {json.dumps(place)}" for name, place in content.get("aliases", {}).items()
    )
    for one in _listed(content.get("expect")):
        for expected in (f"{path} handles {name}" for path in _listed(one["path"]) for name in _listed(one["handles"])):
            yield from [expected, f"{expected} at every site"][: 1 + (one.get("coverage") != "partial")]
    for rule, severity, where in _severities(content):
        raised = SEVERITIES[SEVERITIES.index(catalogue()[rule].severity) + 1 :]
        yield from (f"{rule} is {severity}{where}" for level in raised if level == severity)


def _severities(content: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    lint = content.get("lint", {})
    for table in (lint, *_listed(lint.get("overrides"))):
        for where in [f" in {path}" for path in _listed(table.get("path"))] or [""]:
            yield from ((rule, severity, where) for rule, severity in table.get("severity", {}).items())


def silencings(old: Exemptions, new: Exemptions) -> Iterator[Weakening]:
    for path, text in new.allowed - old.allowed:
        yield Weakening("silenced", "The settings or a baseline let something new pass.", None, quote_of(path, text))
    for path, text in old.demanded - new.demanded:
        yield Weakening("silenced", "The settings no longer ask for this.", quote_of(path, text), None)
