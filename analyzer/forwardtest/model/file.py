"""A document together with what was read in it."""

from collections import defaultdict
from dataclasses import dataclass

from forwardtest.documents.model import Document, Passage
from forwardtest.model.annotations import Annotations, Fact, Handler, Part, PartKind, Step, Survey, holding
from forwardtest.sources.lazy import lazy


@dataclass(frozen=True)
class Amendment:
    """A correction or a note from the settings, and what it was found to be about."""

    verb: str
    scenario: str
    reason: str
    origin: str  # where the settings give it
    passage: Passage | None  # None: its words are no longer in the file
    is_whole_file: bool


@dataclass(eq=False)
class File:
    """One instruction file, read. It indexes its annotations for the questions that are asked of every file."""

    document: Document
    annotations: Annotations
    errors: tuple[str, ...] = ()  # in the comments by which its author corrects the reading
    amendments: tuple[Amendment, ...] = ()

    @property
    def path(self) -> str:
        return self.document.source.path

    def facts(self, kind: str) -> list[Fact]:
        return self._facts_by_kind.get(kind, [])

    def facts_at(self, passage: Passage) -> list[Fact]:
        return self._facts_by_passage.get(passage, [])

    def says(self, passage: Passage, kind: str) -> bool:
        """Whether a passage states a fact of this kind."""
        return any(fact.kind == kind for fact in self.facts_at(passage))

    def handlers(self, scenario: str) -> list[Handler]:
        return self._handlers_by_scenario.get(scenario, [])

    def survey(self, scenario: str) -> Survey | None:
        return next((survey for survey in self.annotations.surveys if survey.scenario == scenario), None)

    def part_at(self, passage: Passage, kind: PartKind) -> Part | None:
        return holding(self._parts_by_kind[kind], passage)

    def step_at(self, passage: Passage) -> Step | None:
        """In the main procedure, or else in another numbered run."""
        return holding(self.annotations.steps, passage) or holding(self._other_steps, passage)

    def run_of(self, step: Step) -> tuple[Step, ...]:
        """The step and those beside it."""
        return self._runs.get(step, (step,))

    @lazy
    def responses(self) -> set[Passage]:
        """The passages that deal with any fault."""
        return {handler.passage for handler in self.annotations.handlers}

    @lazy
    def _runs(self) -> dict[Step, tuple[Step, ...]]:
        runs = [self.annotations.steps, *self.annotations.other_steps]
        return {step: run for run in runs for step in run}

    @lazy
    def _other_steps(self) -> list[Step]:
        return [step for run in self.annotations.other_steps for step in run]

    @lazy
    def _parts_by_kind(self) -> dict[PartKind, list[Part]]:
        return {kind: [part for part in self.annotations.parts if part.kind is kind] for kind in PartKind}

    @lazy
    def _facts_by_kind(self) -> dict[str, list[Fact]]:
        facts = defaultdict(list)
        for fact in self.annotations.facts:
            facts[fact.kind].append(fact)
        return facts

    @lazy
    def _facts_by_passage(self) -> dict[Passage, list[Fact]]:
        facts = defaultdict(list)
        for fact in self.annotations.facts:
            facts[fact.passage].append(fact)
        return facts

    @lazy
    def _handlers_by_scenario(self) -> dict[str, list[Handler]]:
        handlers = defaultdict(list)
        for handler in self.annotations.handlers:
            handlers[handler.scenario].append(handler)
        return handlers
