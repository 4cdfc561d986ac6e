"""Read one procedure: its files, by whichever readers the command needs, and its stored review."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from forwardtest.graph.assembly import assemble
from forwardtest.graph.links import Link, Linker
from forwardtest.graph.procedure import Procedure
from forwardtest.lint import screening
from forwardtest.model.file import File
from forwardtest.reading.library import Library
from forwardtest.reading.reader import Reader
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.report.completeness import Unresolved, unresolved_among
from forwardtest.settings import Settings, reader_for
from forwardtest.simulation.trials import Trial
from forwardtest.sources.cache import existence
from forwardtest.sources.discovery import Entry, absolute
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.lazy import lazy

if TYPE_CHECKING:
    from forwardtest.report.results import Result


@dataclass
class Loaded:
    """One procedure, with what was used to read it."""

    entry: Entry
    settings: Settings
    procedure: Procedure
    library: Library
    linker: Linker
    reader: Reader
    review: str = "none"  # or "current", if a stored review was used, or "stale"

    def parse(self, file: File) -> ParsedFile:
        return self.library.parse(file.document.source.location, self.settings.lexicon)

    def links(self, file: File) -> list[Link]:
        return self.linker.links(file, self.entry.root, self.settings.boundary)

    @lazy
    def trials(self) -> list[Trial]:
        fixtures = self.reader.fixtures if self.procedure.entry.annotations.is_english else ()
        return [Trial(self.procedure, one, applies=self.settings.applies(one, self.entry.location)) for one in fixtures]

    def results(self) -> "list[Result]":
        from forwardtest.report.verdicts import judge  # slow to import, and lint seldom needs it

        return list(map(judge, self.trials))


@dataclass
class Coverage:
    """What was read for one procedure, and what could not be."""

    hashes: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    unresolved: list[Unresolved] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)


@dataclass
class Loader:
    """Loads the procedures of one command, which share their files."""

    library: Library
    linker: Linker
    suites: tuple[str, ...]
    follow: bool
    uses_reviews: bool
    for_lint: bool  # read only as much as could change a lint finding

    def load(self, entry: Entry, settings: Settings, coverage: Coverage) -> Loaded:
        fully = reader_for(settings, self.suites)
        if self.uses_reviews and fully.fixtures and os.path.lexists(entry.review_location):
            loaded = self._with_review(entry, settings, coverage)
        else:
            loaded = self._screened(entry, settings) if self.for_lint else self._read(entry, settings, fully)
        _note_coverage(loaded, coverage)
        return loaded

    def basis(self, loaded: Loaded, coverage: Coverage) -> dict[str, str]:
        """The files that a result rests on, as the cache wants them."""
        links = (link for file in loaded.procedure.files for link in loaded.links(file))
        asked_for = self.library.asked_for
        others = {path: sha256 for path, sha256 in coverage.hashes.items() if str(absolute(path)) not in asked_for}
        return asked_for | others | dict(existence(link.location) for link in links if link.location.is_absolute())

    def _read(
        self,
        entry: Entry,
        settings: Settings,
        reader: Reader,
        load: Callable[[Path], File] | None = None,
        is_wanted: Callable[[Link], bool] = lambda _: True,
    ) -> Loaded:
        load = load or partial(self.library.load, reader=reader)
        procedure = assemble(entry, load, self.linker, settings.boundary, self.follow, is_wanted)
        return Loaded(entry, settings, procedure, self.library, self.linker, reader)

    def _screened(self, entry: Entry, settings: Settings) -> Loaded:
        """A skim, then the rules, then the trained reader. Each runs only if the last leaves a finding possible."""
        rules = reader_for(settings, self.suites, is_trained=False)
        is_wanted = screening.Callees(self.library, rules).is_needed

        def with_entry_read_for(scenarios: frozenset[str]) -> Loaded:
            narrow = rules.only_for(scenarios)

            def load(location: Path) -> File:
                # Other files are read for every scenario, since the next procedure may share them.
                return self.library.load(location, narrow if location == entry.location else rules)

            return self._read(entry, settings, rules, load, is_wanted)

        loaded = with_entry_read_for(frozenset())
        scenarios = screening.scenarios_at_stake(loaded.trials, loaded.parse(loaded.procedure.entry))
        loaded = with_entry_read_for(scenarios) if scenarios else loaded
        loaded.trials = [trial for trial in loaded.trials if trial.fixture.id in scenarios]
        if any(map(screening.may_warn, loaded.trials)):
            return self._read(entry, settings, reader_for(settings, self.suites), is_wanted=is_wanted)
        return loaded

    def _with_review(self, entry: Entry, settings: Settings, coverage: Coverage) -> Loaded:
        """A review that is stale or damaged is reported, and the procedure is read offline."""
        # Slow to import, and most procedures have no review.
        from forwardtest.reading.review.marking import read_review
        from forwardtest.reading.review.store import load_review

        reader, state = reader_for(settings, self.suites), "none"
        documents = [file.document for file in self._read(entry, settings, reader_for(settings, ())).procedure.files]
        by_file = {}
        try:
            if stored := load_review(entry):
                coverage.hashes[stored.source.path] = stored.source.sha256
                if stored.is_current(documents, entry.review_root):
                    by_file, state = read_review(stored, documents, entry.review_root, reader.fixtures), "current"
                else:
                    state = "stale"
                    coverage.notices.append(
                        f"{stored.source.path}: is stale and was not used; `forwardtest review` renews it"
                    )
        except ForwardtestError as error:
            coverage.errors.append(str(error))

        def load(location: Path) -> File:
            parsed = self.library.parse(location, reader.lexicon)
            return reader.read(parsed, by_file.get(parsed.document))

        loaded = self._read(entry, settings, reader, load if by_file else None)
        loaded.review = state
        return loaded


def _note_coverage(loaded: Loaded, coverage: Coverage) -> None:
    coverage.errors += loaded.procedure.errors
    coverage.unresolved = unresolved_among(loaded.procedure.unread)
    for file in loaded.procedure.files:
        source = file.document.source
        coverage.hashes[source.path] = source.sha256
        coverage.errors += file.errors
        lost = (one for one in file.amendments if not one.passage)
        coverage.notices += [f"{one.origin}: matches nothing: its text is not in {file.path}" for one in lost]
        if source.notice:
            coverage.notices.append(f"{source.path}: {source.notice}")
        if not file.annotations.is_english:
            coverage.notices.append(f"{source.path}: not analysed: it is mostly not in English")
            if not loaded.settings.boundary.excludes(source.location):
                coverage.not_understood.append(source.path)
