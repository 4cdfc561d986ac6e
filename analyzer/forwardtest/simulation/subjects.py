"""Which sites a condition is about."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from forwardtest.documents.model import Passage
from forwardtest.graph.file import File
from forwardtest.graph.procedure import Procedure
from forwardtest.language.model import Condition
from forwardtest.language.reading import Reading
from forwardtest.language.scope import ANSWERS
from forwardtest.simulation.fixtures import ANYTHING, NEARBY, PRONOUN, SITE
from forwardtest.simulation.sites import Site, Sites
from forwardtest.sources.files import Source
from forwardtest.sources.lazy import lazy

# The operations that "it" can stand for in "if it fails".
_FALLIBLE = ("launch", "verify", "use-tool", "outward", "repeat", "send-work-back")
_PRONOUN_REACH, _NEAR_BEFORE, _NEAR_AFTER = 10, 2, 8  # passages


@cache
def _as_classes(subjects: frozenset[str]) -> list[str]:
    return [f"@{subject}" for subject in subjects]


@dataclass
class Subjects:
    procedure: Procedure
    sites: list[Site]

    def __post_init__(self) -> None:
        self.everywhere: Sites = frozenset(self.sites)
        self._called: dict[tuple[str, frozenset[str]], Sites] = {}

    def sites_meant(self, condition: Condition, subjects: frozenset[str]) -> tuple[Sites, bool]:
        """The sites meant, if the condition is about one of `subjects`, and whether its wording settles that."""
        kind, worker_words, names = self.sites[0].first.kind, self.procedure.roles.worker_words, condition.subject.names
        is_of_class = not condition.subject.classes.isdisjoint(subjects)
        if SITE in subjects and (named := self.called("names", names)):
            return named, is_of_class or kind in ("launch", "use-tool")
        if kind == "use-tool" and self.sites[0].names:
            brands = frozenset(name for name in names if self.procedure.lexicon.is_a(name, "@program", "@service"))
            if brands:  # it names another tool, or this one in passing
                return self.called("context", brands), False
        hints = names if kind == "launch" else names - worker_words
        if SITE in subjects and not is_of_class and (hinted := self.called("context", hints)):
            return hinted, False
        if is_of_class or ANYTHING in subjects or ("worker" in subjects and names & worker_words):
            return self.everywhere, True
        if PRONOUN in subjects and condition.subject.is_bare:
            return self.at(self.antecedents(condition.passage)), True
        return (self.everywhere if NEARBY in subjects else frozenset()), False

    @lazy
    def _by_word(self) -> dict[str, dict[str, list[Site]]]:
        index: dict[str, dict[str, list[Site]]] = {"names": defaultdict(list), "context": defaultdict(list)}
        for site in self.sites:
            for how, words in (("names", site.names), ("context", site.context)):
                for word in words:
                    index[how][word].append(site)
        return index

    def called(self, how: str, words: Iterable[str]) -> Sites:
        """The sites with one of these words in their `names` or `context`. Equal questions share one answer."""
        index = self._by_word[how]
        question = how, frozenset(word for word in words if word in index)
        if question not in self._called:
            self._called[question] = frozenset(site for word in question[1] for site in index[word])
        return self._called[question]

    def at(self, passages: Iterable[Passage]) -> Sites:
        return frozenset(self._site_at[passage] for passage in passages if passage in self._site_at)

    @lazy
    def _site_words(self) -> set[str]:
        return {*self._by_word["names"], *self._by_word["context"], *self.procedure.roles.worker_words}

    @lazy
    def _site_at(self) -> dict[Passage, Site]:
        return {operation.passage: site for site in self.sites for operation in site.operations}

    def may_mean(self, file: File, reading: Reading, subjects: frozenset[str]) -> bool:
        """False if its words show, with no parse, that `sites_meant` would find nothing in it."""
        if ANYTHING in subjects or NEARBY in subjects or not reading.classes.isdisjoint(ANSWERS):
            return True
        if PRONOUN in subjects and self.sites and self.at(self.antecedents(reading.passage)):
            return True
        return any(
            not text.chart.present.isdisjoint(_as_classes(subjects))
            or (bool(self.sites) and not self._site_words.isdisjoint(text.all_names))
            for text in file.index.subject_texts(reading)
        )

    @lazy
    def _fallible(self) -> dict[Source, list[Passage]]:
        places = defaultdict(list)
        operations = self.procedure.operations_among((*_FALLIBLE, self.sites[0].first.kind))
        for passage in dict.fromkeys(operation.passage for operation in operations):
            places[passage.source].append(passage)
        return places

    def antecedents(self, passage: Passage) -> list[Passage]:
        """What a pronoun may stand for: an operation in its own sentence, or in the nearest paragraph with one."""
        places = self._fallible[passage.source]
        earlier = places[: bisect_right(places, passage.index, key=lambda place: place.index)][-_PRONOUN_REACH:]
        own = [earlier.pop()] if earlier and earlier[-1] is passage else []
        step = self.procedure.step_of(passage)
        if earlier and ((step and step.holds(earlier[-1])) or passage.index - earlier[-1].index <= _PRONOUN_REACH):
            return own + [place for place in earlier if place.block == earlier[-1].block]
        return own

    def is_in_recovery_rules(self, passage: Passage) -> bool:
        file = self.procedure.file_of(passage)
        # The entry's own title names the whole procedure, which may well be about errors.
        titles = (above for above in passage.ancestors() if above.level > (1 if file is self.procedure.entry else 0))
        return any("@recovery-topic" in file.classes(title) for title in titles)

    def near(self, passage: Passage, sites: Sites, is_beside: bool = True) -> Sites:
        """The sites beside a passage; all of them in a short file, or where a file gathers its recovery rules."""
        file = self.procedure.file_of(passage)
        if (file.is_short and file not in self.procedure.followed) or self.is_in_recovery_rules(passage):
            return sites

        beside = file.document.passages[max(0, passage.index - _NEAR_AFTER) : passage.index + _NEAR_BEFORE + 1]
        return self.at(beside) & sites if is_beside else frozenset()
