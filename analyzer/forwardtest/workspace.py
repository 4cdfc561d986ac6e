"""What every command starts from: the procedures under some paths, each with its settings."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from forwardtest.graph.assembly import assemble
from forwardtest.graph.library import Library
from forwardtest.graph.procedure import Procedure
from forwardtest.settings import Settings, SettingsFinder
from forwardtest.simulation.declarations import Declaration, read_declarations
from forwardtest.simulation.results import FileIdentity, Result
from forwardtest.simulation.trials import Trial
from forwardtest.simulation.verdicts import judge
from forwardtest.sources.discovery import Entry, absolute, discover
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import Source
from forwardtest.sources.secrets import mask_secrets

PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


def as_locations(paths: Paths) -> list[Path]:
    return [absolute(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


@dataclass
class Loaded:
    entry: Entry
    settings: Settings
    procedure: Procedure
    declarations: list[Declaration]

    def trials(self) -> list[Trial]:
        fixtures = self.settings.fixtures if self.procedure.entry.is_english else ()
        return [Trial(self.procedure, fixture, self.declarations) for fixture in fixtures]

    def results(self) -> list[Result]:
        return list(map(judge, self.trials()))


class Workspace:
    def __init__(
        self,
        paths: Paths,
        config: PathLike | None = None,
        follow: bool = True,
        *,
        with_ignored: bool = False,
        may_be_empty: bool = False,
    ) -> None:
        given = as_locations(paths)
        entries, self._errors = discover(given, with_ignored, may_be_empty)
        finder = SettingsFinder(Path(config) if config else None)
        found = {entry: finder.for_entry(entry) for entry in entries}
        self.settings = {entry: settings for entry, settings in found.items() if not settings.excludes(entry.location)}
        if entries and not self.settings and not may_be_empty and not all(path.is_file() for path in given):
            self._errors.append(f"{found[entries[0]].path}: excludes every instruction file that was found")
        self.library = Library()
        self._follow = follow
        self._read: dict[Source, list[str]] = {}  # with the notices about each

    def procedures(self) -> Iterator[Loaded]:
        for entry, settings in self.settings.items():
            try:
                procedure = assemble(entry, self.library, settings.lexicon, self._follow)
            except ForwardtestError as error:
                self._errors.append(str(error))
                continue
            self._errors += procedure.errors
            declarations = []
            for file in procedure.files:
                found, errors = read_declarations(file.document, [fixture.id for fixture in settings.fixtures])
                declarations += found
                self._errors += errors
                source = file.document.source
                language = "" if file.is_english else "not analysed: it is mostly not in English"
                self._read[source] = [f"{source.path}: {text}" for text in (source.notice, language) if text]
            yield Loaded(entry, settings, procedure, declarations)

    @property
    def sources(self) -> dict[str, Source]:
        return {source.path: source for source in sorted(self._read, key=lambda source: source.path)}

    @property
    def files(self) -> list[FileIdentity]:
        return [FileIdentity(path, source.sha256) for path, source in self.sources.items()]

    @property
    def notices(self) -> list[str]:
        return sorted(notice for notices in self._read.values() for notice in notices)

    def errors(self, more: Iterable[str] = ()) -> list[str]:
        return [mask_secrets(error) for error in dict.fromkeys((*self._errors, *more))]
