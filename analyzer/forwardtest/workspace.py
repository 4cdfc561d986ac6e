"""What every command starts from: the procedures under some paths, each with its settings."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from forwardtest.graph.assembly import assemble
from forwardtest.graph.links import MISSING, Link, Linker
from forwardtest.graph.procedure import Procedure
from forwardtest.model.file import File
from forwardtest.model.fixture import SUITES
from forwardtest.reading.library import Library
from forwardtest.reading.reader import Reader
from forwardtest.reading.review import store
from forwardtest.reading.review.marking import read_review
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.tagging import tagger_for
from forwardtest.report.completeness import Unresolved, unresolved_among
from forwardtest.report.results import FileIdentity, Result
from forwardtest.report.verdicts import judge
from forwardtest.settings import Settings, SettingsFinder, reader_for
from forwardtest.simulation.trials import Trial
from forwardtest.sources.cache import Cache
from forwardtest.sources.discovery import Entry, absolute
from forwardtest.sources.errors import ForwardtestError, OutputError
from forwardtest.sources.files import shown_path
from forwardtest.sources.lazy import lazy
from forwardtest.sources.search import Search
from forwardtest.sources.secrets import mask_secrets

_Result = TypeVar("_Result")
_MOST_PROCESSES, _FEWEST_EACH = 8, 8  # procedures that repay starting a process
_FEWEST_CACHED = 8  # procedures that repay listing the whole root
_OUTWARD = re.compile(
    r"(?:pr|mr|issue|release) create|\w publish\b|(?i:(?:open|create|raise) (?:a|the) (?:draft )?(?:pull|merge|pr)\b)"
)
PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


def as_locations(paths: Paths) -> list[Path]:
    return [absolute(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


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

    def results(self) -> list[Result]:
        return list(map(judge, self.trials))


@dataclass(frozen=True)
class Pace:
    """How many processes to use, and whom to tell of progress."""

    jobs: int | None = 1  # None: as many as will help
    on_progress: Callable[[int, int], None] | None = None  # with the procedures done, and in all


@dataclass
class _Visit(Generic[_Result]):
    """What one procedure gave. It is sent between processes."""

    results: list[_Result] = field(default_factory=list)  # one, unless the procedure could not be analysed
    hashes: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    unresolved: list[Unresolved] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)
    basis: dict[str, str] = field(default_factory=dict)  # the files that it rests on, for the cache


@dataclass(frozen=True)
class Keeping(Generic[_Result]):
    """How a job's results are kept between runs."""

    name: tuple[object, ...]  # of the job, with its options
    encode: Callable[[_Result], Any]  # to JSON, or None for a result that is not to be kept
    decode: Callable[[Any], _Result]


class Workspace:
    """The procedures under some paths. `map` does a job on each, and notes what was read and what could not be."""

    def __init__(
        self,
        paths: Paths,
        config: PathLike | None = None,
        follow: bool = True,
        with_ignored: bool = False,
        may_be_empty: bool = False,
        suites: tuple[str, ...] = SUITES,
        pace: Pace | None = None,
        reviews: bool = True,
        as_version_1: bool = False,
        unsaved: Mapping[Path, bytes] | None = None,
        screen: Callable[[Trial], bool] | None = None,
    ) -> None:
        """`as_version_1` finds the entry files as the release that wrote version 1 locks did.

        `unsaved` has text to read in the place of what is on disk. With `screen`, the trained reader sees a procedure
        only if that holds of one of its trials as the rules read it.
        """
        given = as_locations(paths)
        self._arguments = given, config, follow, with_ignored, may_be_empty, suites, None, reviews, as_version_1
        self._unsaved, self._screen = unsaved or {}, screen
        self._uses_reviews = reviews and follow
        finder = SettingsFinder(Path(config) if config else None)
        search = Search(finder.includes, finder.excludes, with_ignored, as_version_1)
        entries = search.entries(given, may_be_empty, unsaved or ())
        self._errors, self.links = search.errors, search.links
        found = {entry: finder.for_entry(entry) for entry in entries}
        self.settings = {
            entry: settings for entry, settings in found.items() if not settings.boundary.excludes(entry.location)
        }
        if entries and not self.settings and not may_be_empty and not all(path.is_file() for path in given):
            self._errors.append(f"{found[entries[0]].path}: excludes every instruction file that was found")
        self.all_settings = list(dict.fromkeys(found.values()))  # also those that exclude all their files
        self._entries, self._found = list(self.settings), entries
        self.library = Library((entry.location for entry in self._entries), unsaved)
        self.linker = Linker(self.library.places)
        self._follow, self._suites, self._pace = follow, suites, pace or Pace()
        self._hashes: dict[str, str] = {}
        self._unresolved: set[Unresolved] = set()
        self._not_understood: set[str] = set()
        self._notices = {notice for settings in self.settings.values() for notice in settings.notices}
        skipped = (entry for entry in entries if entry not in self.settings and entry.location in given)
        self._notices |= {
            f"{shown_path(one.location)}: was skipped, as {found[one].path} excludes it" for one in skipped
        }

    def __reduce__(self) -> tuple[object, ...]:
        """A worker that is not forked finds the files for itself."""
        return Workspace, (*self._arguments, self._unsaved, self._screen)

    def map(self, job: Callable[[Loaded], _Result], keeping: Keeping[_Result] | None = None) -> Iterator[_Result]:
        """Its result for each procedure, in order. What a job is given is freed when the next one starts.

        To run in other processes, the job and its results must pickle.
        """
        count = len(self._entries)
        is_cached = keeping and count >= _FEWEST_CACHED and not self._unsaved
        visits = self._cached_visits(job, keeping) if keeping and is_cached else self._visits(job, range(count))
        for done, one in enumerate(visits, 1):
            changed = (path for path, sha256 in one.hashes.items() if self._hashes.setdefault(path, sha256) != sha256)
            self._errors += [f"{path}: changed while it was being analysed" for path in changed]
            self._notices.update(one.notices)
            self._errors += one.errors
            self._unresolved.update(one.unresolved)
            self._not_understood.update(one.not_understood)
            if self._pace.on_progress:
                self._pace.on_progress(done, count)
            yield from one.results

    def _visits(self, job: Callable[[Loaded], _Result], numbers: Sequence[int]) -> Iterator[_Visit[_Result]]:
        count, visit = len(numbers), partial(self._visit, job)
        processes = min(count, self._pace.jobs or min(_usable_cores(), _MOST_PROCESSES, count // _FEWEST_EACH))
        if processes <= 1:
            return map(visit, numbers)
        from forwardtest.parallel import in_parallel  # slow to import

        tagger_for(self.settings[self._entries[0]].lexicon)  # built here, not in each worker
        return in_parallel(visit, numbers, processes)

    def _cached_visits(self, job: Callable[[Loaded], _Result], keeping: Keeping[_Result]) -> Iterator[_Visit[_Result]]:
        cache = Cache(
            (*keeping.name, *self._arguments),
            [*self._entries, *(one.sha256 for one in self.all_settings)],
            (entry.root for entry in self._entries),
        )
        kept = [cache.get(str(entry.location)) for entry in self._entries]
        fresh = self._visits(job, [number for number, one in enumerate(kept) if one is None])
        for entry, stored in zip(self._entries, kept, strict=True):
            if stored is not None:
                unresolved = [Unresolved(**one) for one in stored["unresolved"]]
                yield _Visit(
                    **stored | {"results": list(map(keeping.decode, stored["results"])), "unresolved": unresolved}
                )
                continue
            visit = next(fresh)
            results = list(map(keeping.encode, visit.results))
            if not visit.errors and None not in results:
                plain = {"results": results, "unresolved": list(map(asdict, visit.unresolved)), "basis": {}}
                cache.put(str(entry.location), visit.basis, vars(visit) | plain)
            yield visit
        cache.save()

    def _visit(self, job: Callable[[Loaded], _Result], number: int) -> _Visit[_Result]:
        entry, visit = self._entries[number], cast("_Visit[_Result]", _Visit())
        self.library.make_room(finished=self._entries[number - 1].location)
        try:
            visit.results.append(job(loaded := self._load(entry, visit)))
            linked = (f"?{link.location}" for link in loaded.procedure.unread if link.why_unread == MISSING)
            visit.basis = visit.hashes | self.library.asked_for | dict.fromkeys(linked, "False")
        except OutputError:
            raise
        except ForwardtestError as error:
            visit.errors.append(str(error))
        except Exception as error:  # one file must not hide the others, or pass
            visit.errors.append(
                f"{shown_path(entry.location)}: was not analysed, by a defect in forwardtest: {error!r}"
            )
        return visit

    def _load(self, entry: Entry, visit: _Visit[_Result]) -> Loaded:
        settings = self.settings[entry]
        is_screened = self._screen and not os.path.lexists(store.review_location(entry))
        for is_trained in (False, True) if is_screened else (True,):
            reader = reader_for(settings, self._suites, is_trained)
            procedure = assemble(
                entry,
                partial(self.library.load, reader=reader),
                self.linker,
                settings.boundary,
                self._follow,
                self._bears_on_caller if is_screened else (lambda _: True),
            )
            loaded = Loaded(entry, settings, procedure, self.library, self.linker, reader)
            if self._screen and not is_trained and not any(map(self._screen, loaded.trials)):
                break
        review = "none"
        if self._uses_reviews and reader.fixtures:
            procedure, review = self._reviewed(entry, procedure, reader, visit)
        visit.errors += procedure.errors
        visit.unresolved = unresolved_among(procedure.unread)
        for file in procedure.files:
            visit.errors += file.errors
            lost = (one for one in file.amendments if not one.passage)
            visit.notices += [f"{one.origin}: matches nothing: its text is not in {file.path}" for one in lost]
            source = file.document.source
            language = "" if file.annotations.is_english else "not analysed: it is mostly not in English"
            visit.not_understood += (
                [source.path] if language and not settings.boundary.excludes(source.location) else []
            )
            visit.hashes[source.path] = source.sha256
            visit.notices += [f"{source.path}: {text}" for text in (source.notice, language) if text]
        return replace(loaded, procedure=procedure, review=review) if review != "none" else loaded

    def _bears_on_caller(self, link: Link) -> bool:
        """A named skill is screened by itself. It matters to its caller only if both may make one outward effect."""
        try:
            if link.worker or not _OUTWARD.search(link.passage.source.text):
                return bool(link.worker)
            return bool(_OUTWARD.search(self.library.source(link.location).text))
        except ForwardtestError:
            return True

    def _reviewed(
        self, entry: Entry, procedure: Procedure, reader: Reader, visit: _Visit[_Result]
    ) -> tuple[Procedure, str]:
        """The procedure as its stored review reads it, if it has one that is current."""
        documents = [file.document for file in procedure.files]
        try:
            stored = store.load_review(entry)
            if stored is None:
                return procedure, "none"
            visit.hashes[stored.source.path] = stored.source.sha256
            if not stored.is_current(documents, entry.review_root):
                visit.notices.append(f"{stored.source.path}: is stale and was not used; `forwardtest review` renews it")
                return procedure, "stale"
            by_file = read_review(stored, documents, entry.review_root, reader.fixtures)
        except ForwardtestError as error:
            visit.errors.append(str(error))
            return procedure, "none"

        def load(location: Path) -> File:
            parsed = self.library.parse(location, reader.lexicon)
            return reader.read(parsed, by_file.get(parsed.document))

        return assemble(entry, load, self.linker, self.settings[entry].boundary, self._follow), "current"

    @property
    def files(self) -> list[FileIdentity]:
        return [FileIdentity(*pair) for pair in sorted(self._hashes.items())]

    @property
    def inputs(self) -> list[str]:
        """Every file that was read or found, which no output may replace."""
        settings = (file for one in self.all_settings for file in one.files)
        return [*self._hashes, *map(str, settings), *(str(entry.location) for entry in self._found)]

    @property
    def notices(self) -> list[str]:
        return sorted(self._notices)

    @property
    def unresolved(self) -> list[Unresolved]:
        return sorted(self._unresolved)

    @property
    def not_understood(self) -> list[str]:
        return sorted(self._not_understood)

    @property
    def is_complete(self) -> bool:
        """Whether everything that the procedures hand work to was found, read and understood."""
        return not (self._unresolved or self._not_understood or self._errors)

    def errors(self, more: Iterable[str] = ()) -> list[str]:
        return [mask_secrets(error) for error in dict.fromkeys((*self._errors, *more))]


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
