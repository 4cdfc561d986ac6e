"""What every command starts from: the procedures under some paths, each with its settings."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from forwardtest.graph.links import Linker
from forwardtest.loading import Coverage, Loaded, Loader
from forwardtest.model.fixture import SUITES
from forwardtest.reading.library import Library
from forwardtest.reading.rules.tagging import tagger_for
from forwardtest.report.completeness import FileIdentity, Unresolved
from forwardtest.settings import SettingsFinder
from forwardtest.sources.cache import Cache
from forwardtest.sources.discovery import absolute
from forwardtest.sources.errors import ForwardtestError, OutputError
from forwardtest.sources.files import shown_path
from forwardtest.sources.records import Decoder
from forwardtest.sources.search import Search
from forwardtest.sources.secrets import mask_secrets

_Result = TypeVar("_Result")
_MOST_PROCESSES, _FEWEST_EACH = 8, 8  # procedures that repay starting a process
_FEWEST_CACHED = 8  # procedures that repay listing the whole root
PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]


def as_locations(paths: Paths) -> list[Path]:
    return [absolute(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


@dataclass(frozen=True)
class Pace:
    """How many processes to use, and whom to tell of progress."""

    jobs: int | None = 1  # None: as many as will help
    on_progress: Callable[[int, int], None] | None = None  # with the procedures done, and in all


@dataclass
class _Visit(Generic[_Result]):
    """What one procedure gave. It is sent between processes."""

    results: list[_Result] = field(default_factory=list)  # one, unless the procedure could not be analysed
    coverage: Coverage = field(default_factory=Coverage)
    basis: dict[str, str] = field(default_factory=dict)  # the files that it rests on


@dataclass(frozen=True)
class Caching(Generic[_Result]):
    """How a job's results are kept between runs."""

    name: tuple[object, ...]  # of the job, with its options
    result_type: type[_Result]  # a dataclass
    is_lasting: Callable[[_Result], bool] = lambda _: True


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
        for_lint: bool = False,
    ) -> None:
        """`as_version_1` finds the entry files as the release that wrote version 1 locks did.

        `unsaved` has text to read in the place of what is on disk.
        """
        given = as_locations(paths)
        self._arguments = given, config, follow, with_ignored, may_be_empty, suites, None, reviews, as_version_1
        self._unsaved = dict(unsaved or {})
        finder = SettingsFinder(Path(config) if config else None)
        search = Search(finder.includes, finder.excludes, with_ignored, as_version_1)
        entries = search.entries(given, may_be_empty, unsaved or ())
        self._search_errors, self.links = search.errors, search.links
        found = {entry: finder.for_entry(entry) for entry in entries}
        self.settings = {
            entry: settings for entry, settings in found.items() if not settings.boundary.excludes(entry.location)
        }
        if entries and not self.settings and not may_be_empty and not all(path.is_file() for path in given):
            self._search_errors.append(f"{found[entries[0]].path}: excludes every instruction file that was found")
        self.all_settings = list(dict.fromkeys(found.values()))  # also those that exclude all their files
        self._entries, self._found = list(self.settings), entries
        self.library = Library((entry.location for entry in self._entries), self._unsaved)
        self.linker = Linker(self.library.places)
        self._loader = Loader(self.library, self.linker, suites, follow, reviews and follow, for_lint)
        self._pace = pace or Pace()
        self._forget_coverage()
        self._notices = {notice for settings in self.settings.values() for notice in settings.notices}
        skipped = (entry for entry in entries if entry not in self.settings and entry.location in given)
        self._notices |= {
            f"{shown_path(one.location)}: was skipped, as {found[one].path} excludes it" for one in skipped
        }

    def _forget_coverage(self) -> None:
        self._errors = list(self._search_errors)
        self._hashes: dict[str, str] = {}
        self._unresolved: set[Unresolved] = set()
        self._not_understood: set[str] = set()

    def edit(self, location: Path, raw: bytes) -> None:
        """Give one file new text, ready for another `map`. The others stay as they were read."""
        self._unsaved[location] = raw
        self.library.forget(location)
        self._forget_coverage()

    def __reduce__(self) -> tuple[object, ...]:
        """A worker that is not forked finds the files for itself."""
        return Workspace, (*self._arguments, self._unsaved, self._loader.for_lint)

    def map(self, job: Callable[[Loaded], _Result], caching: Caching[_Result] | None = None) -> Iterator[_Result]:
        """Its result for each procedure, in order. What a job is given is freed when the next one starts.

        To run in other processes, the job and its results must pickle.
        """
        count = len(self._entries)
        is_cached = caching and count >= _FEWEST_CACHED and not self._unsaved
        visits = self._cached_visits(job, caching) if caching and is_cached else self._visits(job, range(count))
        for done, visit in enumerate(visits, 1):
            one = visit.coverage
            changed = (path for path, sha256 in one.hashes.items() if self._hashes.setdefault(path, sha256) != sha256)
            self._errors += [f"{path}: changed while it was being analysed" for path in changed]
            self._notices.update(one.notices)
            self._errors += one.errors
            self._unresolved.update(one.unresolved)
            self._not_understood.update(one.not_understood)
            if self._pace.on_progress:
                self._pace.on_progress(done, count)
            yield from visit.results

    def _visits(self, job: Callable[[Loaded], _Result], numbers: Sequence[int]) -> Iterator[_Visit[_Result]]:
        count, visit = len(numbers), partial(self._visit, job)
        processes = min(count, self._pace.jobs or min(_usable_cores(), _MOST_PROCESSES, count // _FEWEST_EACH))
        if processes <= 1:
            return map(visit, numbers)
        from forwardtest.parallel import in_parallel  # slow to import

        tagger_for(self.settings[self._entries[0]].lexicon)  # built here, not in each worker
        return in_parallel(visit, numbers, processes)

    def _cached_visits(self, job: Callable[[Loaded], _Result], caching: Caching[_Result]) -> Iterator[_Visit[_Result]]:
        cache = Cache(
            (*caching.name, *self._arguments),
            [*self._entries, *(one.sha256 for one in self.all_settings)],
            [*(entry.root for entry in self._entries), *self.links],
        )
        kept = [cache.get(str(entry.location)) for entry in self._entries]
        fresh = self._visits(job, [number for number, one in enumerate(kept) if one is None])
        decoder = Decoder()
        for entry, stored in zip(self._entries, kept, strict=True):
            if stored is not None:
                result, coverage = decoder.decode(stored[0], caching.result_type), decoder.decode(stored[1], Coverage)
                yield _Visit([result], coverage)
                continue
            visit = next(fresh)
            if not visit.coverage.errors and all(map(caching.is_lasting, visit.results)):
                cache.put(str(entry.location), visit.basis, [*visit.results, visit.coverage])
            yield visit
        cache.save()

    def _visit(self, job: Callable[[Loaded], _Result], number: int) -> _Visit[_Result]:
        entry, coverage = self._entries[number], Coverage()
        self.library.make_room(finished=self._entries[number - 1].location)
        try:
            loaded = self._loader.load(entry, self.settings[entry], coverage)
            return _Visit([job(loaded)], coverage, self._loader.basis(loaded, coverage))
        except OutputError:
            raise
        except ForwardtestError as error:
            coverage.errors.append(str(error))
        except Exception as error:  # one file must not hide the others, or pass
            path = shown_path(entry.location)
            coverage.errors.append(f"{path}: was not analysed, by a defect in forwardtest: {error!r}")
        return _Visit([], coverage)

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
