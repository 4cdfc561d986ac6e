"""A document together with what was read in it."""

from collections import defaultdict
from dataclasses import dataclass

from forwardtest.documents.model import Document, Passage
from forwardtest.model.annotations import Annotations, Fact, Handler
from forwardtest.sources.lazy import lazy


@dataclass(eq=False)
class File:
    """One instruction file, read. It indexes its annotations for the questions that are asked of every file."""

    document: Document
    annotations: Annotations
    errors: tuple[str, ...] = ()  # in the comments by which its author corrects the reading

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

    @lazy
    def is_short(self) -> bool:
        return len(self.document.passages) <= 40 and len(self.document.source.text) <= 3000
