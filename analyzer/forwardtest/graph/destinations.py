"""The step or section that a jump names, in any of a procedure's files."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from forwardtest.documents.model import Kind, Passage
from forwardtest.model.annotations import FIRST, LAST, NEXT, PREVIOUS, Destination, Step, holding
from forwardtest.model.file import File
from forwardtest.model.titles import NUMBERED_TITLE, number_key, title_key, title_of
from forwardtest.sources.lazy import lazy

_NUMBER_IN_NAME = re.compile(r"(?:(step|phase|stage)[-_ ]?)?(\d+[a-z]?)[-_.]", re.IGNORECASE)


class Destinations:
    """Looks a destination up in the jump's own numbered run, then in its file, then in the other files."""

    def __init__(self, files: Sequence[File]) -> None:
        self._files = files
        self._indexes: dict[File, _Index] = {}
        self._numbers: dict[Step, dict[str, Step]] = {}

    def find(self, destination: Destination, file: File, source: Passage) -> Passage | None:
        """The passage at which it starts. `source` is where the jump stands, or where the run is."""
        if destination.title:
            return self._index(file).by_title.get(destination.title) or self._elsewhere.get(destination.title)
        step = file.step_at(source)
        run = file.run_of(step) if step else file.annotations.steps
        if destination.number in (NEXT, PREVIOUS, FIRST, LAST):
            return _by_place(destination.number, run, step)
        # In a file of phases, "step 2" is the second step of this phase.
        is_inner = step is not None and bool(step.word and destination.word) and step.word != destination.word
        inner = [step.substeps] if step else []
        for steps in [*inner, run, file.annotations.steps] if is_inner else [run, file.annotations.steps]:
            found = self._by_number(steps).get(destination.number)
            if found and not self._is_another_files(destination, found, file):
                return found.passage
        return self._index(file).by_number.get(destination.number) or self._elsewhere.get(destination.number)

    def _is_another_files(self, destination: Destination, found: Step, file: File) -> bool:
        """In a chain of step files, "step 2" is the second file, and not the second item of this one."""
        return not found.word and self._index(file).own_number is not None and destination.number in self._elsewhere

    def _by_number(self, steps: tuple[Step, ...]) -> dict[str, Step]:
        if steps and steps[0] not in self._numbers:
            self._numbers[steps[0]] = {number_key(step.number): step for step in reversed(steps)}
        return self._numbers[steps[0]] if steps else {}

    def _index(self, file: File) -> "_Index":
        if file not in self._indexes:
            self._indexes[file] = _Index(file)
        return self._indexes[file]

    @lazy
    def _elsewhere(self) -> dict[str, Passage]:
        """What one file may call a place in another: any title, a step file's number, or a step of the entry."""
        places: dict[str, Passage] = {}
        for file in reversed(self._files):
            places |= self._index(file).by_title
        places |= {number: step.passage for number, step in self._by_number(self._files[0].annotations.steps).items()}
        for file in reversed(self._files[1:]):
            if (number := self._index(file).own_number) is not None:
                places[number] = file.document.passages[0]
        return places


class _Index:
    """The titles and numbers in one file."""

    def __init__(self, file: File) -> None:
        self._file = file

    def _titled(self) -> Iterator[Passage]:
        """Steps first, since a jump most likely means one."""
        annotations = self._file.annotations
        yield from (step.passage for run in (annotations.steps, *annotations.other_steps) for step in run)
        passages = self._file.document.passages
        yield from (one for one in passages if one.level or one.kind is Kind.TAG or one.text.startswith("**"))

    @lazy
    def by_title(self) -> dict[str, Passage]:
        return {title_key(title_of(passage)): passage for passage in reversed(list(self._titled()))}

    @lazy
    def by_number(self) -> dict[str, Passage]:
        """With "3b" and "3.2" for the second part of step 3."""
        places = {}
        for step in self._file.annotations.steps:
            for position, part in enumerate(step.substeps[:26]):
                places[f"{step.number}.{position + 1}"] = places[step.number + chr(ord("a") + position)] = part.passage
        for passage in reversed(list(self._titled())):
            if title := NUMBERED_TITLE.match(title_of(passage)):
                places[number_key(title["named"] or title["bare"])] = passage
        return places

    @lazy
    def own_number(self) -> str | None:
        """If the file is one step of a chain: from its title, or from a name such as `step-02.md`."""
        passages = self._file.document.passages
        heading = next((passage for passage in passages if passage.level == 1), None)
        if (
            heading
            and (title := NUMBERED_TITLE.match(heading.text))
            and title["word"]
            and not holding(self._file.annotations.steps, heading)
        ):
            return number_key(title["named"])
        named = _NUMBER_IN_NAME.match(PurePath(self._file.path).name) if passages else None
        return number_key(named[2]) if named else None


def _by_place(place: str, run: tuple[Step, ...], step: Step | None) -> Passage | None:
    if place in (FIRST, LAST):
        position = 0 if place == FIRST else len(run) - 1
    else:
        position = step.position + (1 if place == NEXT else -1) if step else -1
    return run[position].passage if 0 <= position < len(run) else None
