"""Project settings, from forwardtest.toml or pyproject.toml's [tool.forwardtest]."""

import os
import re
import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from glob import iglob
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from forwardtest.graph.boundary import Boundary, normal_path
from forwardtest.lint.catalogue import OFF, SEVERITIES, catalogue
from forwardtest.lint.policy import Override, Policy
from forwardtest.model.annotations import ACCEPT, NOTE
from forwardtest.model.fixture import Fixture
from forwardtest.reading.corrections import HANDLES, NOT_A_HANDLER, NOT_APPLICABLE, VERBS, Correction
from forwardtest.reading.reader import Reader
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.words import split_words
from forwardtest.simulation.fixtures import builtin_fixtures, load_fixture
from forwardtest.sources.discovery import Entry, absolute, find_root, real
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.fields import Fields
from forwardtest.sources.files import Source, read_source
from forwardtest.sources.places import folders_above
from forwardtest.sources.typography import forgivingly

SETTINGS_VERSION = 1
BOUNDARY_KEYS = ("include", "exclude", "never-follow", "aliases")
_KEYS = ("version", "vocabulary", "fixtures", "expect", *BOUNDARY_KEYS, "lint", "correction")
_OPEN_GROUPS = ("subjects", "states", "actions", "operations", "safeguards")
_OPEN_PARTS = ("role-noun", "program", "service", "shipment")


@dataclass(frozen=True)
class Expectation:
    """Scenarios that some procedures must handle."""

    files: frozenset[Path]
    scenarios: tuple[str, ...]
    needs_full_coverage: bool


@dataclass(frozen=True, eq=False)
class Settings:
    """What one forwardtest.toml says, with the defaults for the rest."""

    lexicon: Lexicon
    fixtures: tuple[Fixture, ...]
    expectations: tuple[Expectation, ...] = ()
    path: str = ""
    policy: Policy = field(default_factory=Policy)
    boundary: Boundary = field(default_factory=Boundary)
    notices: tuple[str, ...] = ()
    corrections: tuple[Correction, ...] = ()
    files: tuple[Path, ...] = ()  # its own, then its fixtures
    content: Mapping[str, Any] = field(default_factory=dict)  # as written
    sha256: tuple[str, ...] = ()  # of each of its files

    def applies(self, fixture: Fixture, entry: Path) -> bool:
        """Whether a procedure is among a fixture's `paths`."""
        folder = self.boundary.folder
        return not fixture.paths or (
            entry.is_relative_to(folder) and _spec(fixture.paths).match_file(entry.relative_to(folder))
        )


_spec = cache(GitIgnoreSpec.from_lines)


@lru_cache(maxsize=64)
def reader_for(settings: Settings, suites: tuple[str, ...], is_trained: bool = True) -> Reader:
    """A reader that looks for the handlers of these suites only, which saves a command the rest."""
    wanted = tuple(fixture for fixture in settings.fixtures if fixture.suite in suites)
    return Reader(
        settings.lexicon,
        wanted,
        frozenset(fixture.id for fixture in settings.fixtures),
        settings.corrections,
        is_trained,
    )


@cache
def default_settings() -> Settings:
    lexicon = Lexicon({})
    return Settings(lexicon, builtin_fixtures(lexicon.groups))


class SettingsFinder:
    """Each procedure takes the nearest settings at or above its folder, within its root."""

    def __init__(self, explicit: Path | None) -> None:
        self._explicit = (load_settings(absolute(explicit)) or default_settings()) if explicit else None
        self._in_folder = cache(_settings_in)

    def includes(self, entry: Entry) -> bool:
        """Whether its settings make a procedure of a file that no host would start from."""
        return self.for_entry(entry).boundary.includes(entry.location)

    def excludes(self, entry: Entry) -> bool:
        boundary = self.for_entry(entry).boundary
        return boundary.excludes(entry.location) or (
            entry.location.is_dir() and boundary.excludes(entry.location / "_")
        )

    def is_procedure(self, location: Path) -> bool:
        """Whether a host, or the settings, would start from this file."""
        entry = Entry(location, find_root(location))
        return bool(entry.kind) or self.includes(entry)

    def for_entry(self, entry: Entry) -> Settings:
        folders = folders_above(entry.location, entry.root)
        return self._explicit or next(filter(None, map(self._in_folder, folders)), default_settings())


def _settings_in(folder: Path) -> Settings | None:
    files = (folder / name for name in ("forwardtest.toml", "pyproject.toml") if os.path.lexists(f"{folder}/{name}"))
    return next(filter(None, (load_settings(file) for file in files if file.is_file())), None)


def load_settings(location: Path) -> Settings | None:
    """None for a pyproject.toml that does not mention us."""
    source = read_source(location)
    is_shared = location.name == "pyproject.toml"
    if is_shared and "forwardtest" not in source.text:
        return None
    try:
        content: object = forgivingly(tomllib.loads, source.text)
    except (ValueError, RecursionError) as error:
        raise ForwardtestError(f"{source.path}: is not valid TOML: {error}") from None
    for key in ("tool", "forwardtest") if is_shared else ():
        content = content.get(key) if isinstance(content, Mapping) else None
    return None if content is None else _settings(source, content)


def _settings(source: Source, content: object) -> Settings:
    fields = Fields(source, content, _KEYS, SETTINGS_VERSION)
    lexicon = _lexicon(fields)
    fixtures = {fixture.id: fixture for fixture in default_settings().fixtures}
    sources = [source]
    for pattern in fields.texts("fixtures"):
        for file in _files(fields, "fixtures", pattern):
            sources.append(read_source(file))
            fixture = load_fixture(sources[-1], lexicon.groups)
            try:
                _spec(fixture.paths)
            except (ValueError, re.error) as error:
                raise ForwardtestError(f"{sources[-1].path}: paths: {error}") from None
            if fixtures.setdefault(fixture.id, fixture) != fixture:
                fields.fail("fixtures", f"{file.name} reuses the id '{fixture.id}'", near=pattern)
    expectations = []
    for expect in fields.tables("expect", ("path", "handles", "coverage")):
        files = [file for pattern in expect.texts("path", required=True) for file in _files(expect, "path", pattern)]
        scenarios = expect.names("handles", "scenario", fixtures, required=True)
        is_full = expect.choice("coverage", ("full", "partial"), "full") == "full"
        expectations.append(Expectation(frozenset(map(real, files)), scenarios, is_full))
    corrections = tuple(
        one
        for table in fields.tables("correction", (*VERBS, "path", "text", "reason", "scenario"))
        for one in _corrections(table, fixtures)
    )
    return Settings(
        lexicon,
        tuple(fixtures.values()),
        tuple(expectations),
        source.path,
        _policy(fields),
        _boundary(fields),
        (*(f"{one.path}: {one.notice}" for one in sources if one.notice), *sorted(_lost_files(corrections))),
        corrections,
        tuple(one.location for one in sources),
        fields.content,
        tuple(one.sha256 for one in sources),
    )


def _corrections(table: Fields, scenarios: Collection[str]) -> Iterator[Correction]:
    location, text = real(table.source.location.parent / table.text("path")), table.text("text", "")
    origin = f"{table.source.path}: {table.place}"
    if not any(map(table.has, VERBS)):
        table.fail("", f"needs one of {', '.join(VERBS)}")
    for verb in filter(table.has, VERBS):
        if verb in (HANDLES, NOT_A_HANDLER) and not text:
            table.fail("text", f"is required with {verb}: give some words of the passage")
        if verb == NOTE:
            names, reason = table.names("scenario", "scenario", scenarios) or ("",), table.text(NOTE)
        else:
            names = table.names(verb, "scenario", scenarios)
            reason = table.text("reason", None if verb in (NOT_APPLICABLE, ACCEPT) else "")
        yield from (Correction(location, verb, name, text, reason, origin) for name in names)


def _lost_files(corrections: Iterable[Correction]) -> set[str]:
    return {
        f"{one.origin}: matches nothing: its file does not exist"
        for one in corrections
        if not os.path.lexists(one.location)
    }


def _boundary(fields: Fields) -> Boundary:
    folder, table = fields.source.location.parent, fields.table("aliases", None)
    aliases = {}
    for installed in table.keys:
        place = absolute(folder / table.text(installed))
        if not normal_path(installed.removeprefix("@")):
            table.fail(installed, "an alias needs an installed path, such as ~/.claude/kit")
        if not os.path.exists(place):  # noqa: PTH110 - Path.exists raises on a name that is too long
            table.fail(installed, f"'{table.text(installed)}' does not exist; give a folder, relative to this file")
        aliases[normal_path(installed.removeprefix("@"))] = place
    included, excluded, never_followed = (
        _patterns(fields, key) if fields.texts(key) else None for key in ("include", "exclude", "never-follow")
    )
    return Boundary(folder, included, excluded, never_followed, aliases)


def _patterns(fields: Fields, key: str, required: bool = False) -> GitIgnoreSpec:
    try:
        return GitIgnoreSpec.from_lines(fields.texts(key, required))
    except (ValueError, re.error) as error:
        fields.fail(key, str(error))


def _policy(fields: Fields) -> Policy:
    def severities(holder: Fields) -> dict[str, str]:
        table = holder.table("severity", catalogue())
        return {rule: table.choice(rule, (*SEVERITIES, OFF)) for rule in table.keys}

    lint, folder = fields.table("lint", ("severity", "overrides")), fields.source.location.parent
    overrides = lint.tables("overrides", ("path", "severity"))
    return Policy(
        severities(lint), tuple(Override(folder, _patterns(one, "path", True), severities(one)) for one in overrides)
    )


def _lexicon(fields: Fields) -> Lexicon:
    default = default_settings().lexicon
    classes = [*_OPEN_PARTS, *(name[1:] for group in _OPEN_GROUPS for name in default.groups[group])]
    table = fields.table("vocabulary", classes)
    # Users give plain words. The phrase notation stays ours to change.
    vocabulary = {
        name: [
            " ".join(word.text for word in split_words(entry) if word.text not in "|&~?!")
            for entry in table.texts(name)
        ]
        for name in table.keys
    }
    for name, entries in vocabulary.items():
        if not all(entries):
            table.fail(name, "every entry needs a word")
    orders = [
        entry.split()[0]
        for name, entries in vocabulary.items()
        if f"@{name}" in default.groups["actions"]
        for entry in entries
    ]
    return Lexicon(vocabulary | {"verb": orders}) if vocabulary else default


def _files(fields: Fields, key: str, pattern: str) -> list[Path]:
    folder = fields.source.location.parent
    # Path.glob refuses an absolute pattern.
    matches = iglob(pattern, root_dir=folder, recursive=True, include_hidden=True)  # noqa: PTH207
    found = sorted(folder / match for match in ([pattern] if os.path.lexists(folder / pattern) else matches))
    wanted = "*.yaml" if key == "fixtures" else "SKILL.md"
    files = [file for path in found for file in (sorted(path.rglob(wanted)) if path.is_dir() else [path])]
    if not files:
        fields.fail(key, f"no file matches '{pattern}'", near=pattern)
    return files
