"""Which sites a condition is about."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from forwardtest.documents.model import Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Referent, Trigger
from forwardtest.simulation.sites import Site, Sites
from forwardtest.sources.files import Source
from forwardtest.sources.lazy import lazy

# The operations that "it" can stand for in "if it fails".
_FALLIBLE = ("launch", "verify", "use-tool", "outward", "repeat", "send-work-back")
# Distances count only the passages that do something, so that no amount of other prose changes them.
_PRONOUN_REACH, _NEAR_BEFORE, _NEAR_AFTER = 4, 1, 4


@dataclass
class Subjects:
    """Matches the subjects of conditions to the sites of one fault."""

    procedure: Procedure
    sites: list[Site]

    def __post_init__(self) -> None:
        self.everywhere: Sites = frozenset(self.sites)
        self._called: dict[tuple[str, frozenset[str]], Sites] = {}

    def sites_meant(self, trigger: Trigger, passage: Passage) -> tuple[Sites, bool]:
        """The sites that a condition is about, and whether its wording settles that."""
        kind, worker_words, names = self.sites[0].first.kind, self.procedure.roles.worker_words, trigger.names
        referents = trigger.referents
        is_of_kind, may_name_site = Referent.SITE_KIND in referents, Referent.NAMED_SITE in referents
        if may_name_site and (named := self.called("names", names)):
            return named, is_of_kind or kind in ("launch", "use-tool")
        if kind == "use-tool" and self.sites[0].names and trigger.tools:
            return self.called("context", trigger.tools), False  # it names another tool, or this one in passing
        hints = names if kind == "launch" else names - worker_words
        if may_name_site and not is_of_kind and (hinted := self.called("context", hints)):
            return hinted, False
        names_worker = Referent.NAMED_WORKER in referents and names & worker_words
        if is_of_kind or Referent.ANYTHING in referents or names_worker:
            return self.everywhere, True
        if Referent.LAST_OPERATION in referents:
            return self.at(self.antecedents(passage)), True
        return (self.everywhere if Referent.NEARBY in referents else frozenset()), False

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
            if len(question[1]) <= 1:
                self._called[question] = frozenset(site for word in question[1] for site in index[word])
            else:  # a word that many sites have is not copied for each rarer word beside it
                *others, widest = sorted((self.called(how, [word]) for word in question[1]), key=len)
                more = [sites for sites in others if not sites <= widest]
                self._called[question] = widest.union(*more) if more else widest
        return self._called[question]

    def at(self, passages: Iterable[Passage]) -> Sites:
        return frozenset(self._site_at[passage] for passage in passages if passage in self._site_at)

    @lazy
    def _site_at(self) -> dict[Passage, Site]:
        return {operation.passage: site for site in self.sites for operation in site.operations}

    @lazy
    def _fallible(self) -> dict[Source, list[Passage]]:
        places = defaultdict(list)
        operations = (op for op in self.procedure.operations if op.kind in (*_FALLIBLE, self.sites[0].first.kind))
        for passage in dict.fromkeys(operation.passage for operation in operations):
            places[passage.source].append(passage)
        return places

    def antecedents(self, passage: Passage) -> list[Passage]:
        """What a pronoun may stand for: an operation in its own sentence, or in the nearest paragraph with one."""
        places = self._fallible[passage.source]
        earlier = places[: bisect_right(places, passage.index, key=lambda place: place.index)][-_PRONOUN_REACH:]
        own = [earlier.pop()] if earlier and earlier[-1] is passage else []
        step = self.procedure.step_of(passage)
        if earlier and (
            (step and step.holds(earlier[-1])) or self._rank(passage) - self._rank(earlier[-1]) <= _PRONOUN_REACH
        ):
            return own + [place for place in earlier if place.block == earlier[-1].block]
        return own

    def is_in_recovery_rules(self, passage: Passage) -> bool:
        file = self.procedure.file_of(passage)
        # The entry's own title names the whole procedure, which may well be about errors.
        titles = (above for above in passage.ancestors() if above.level > (1 if file is self.procedure.entry else 0))
        return any(file.says(title, "recovery-topic") for title in titles)

    def near(self, passage: Passage, sites: Sites, is_adjacent: bool = False) -> Sites:
        """The sites beside a passage, or all of them where a file gathers its recovery rules.

        With `is_adjacent`, only the site that it directly follows.
        """
        if self.is_in_recovery_rules(passage):
            return sites
        rank = self._rank(passage)
        after, before = (1, 0) if is_adjacent else (_NEAR_AFTER, _NEAR_BEFORE)
        return self.at(self._active[passage.source][max(0, rank - after) : rank + before]) & sites

    def _rank(self, passage: Passage) -> int:
        """How many passages of its file have done something, up to and including it."""
        return bisect_right(self._active[passage.source], passage.index, key=lambda place: place.index)

    @lazy
    def _active(self) -> dict[Source, list[Passage]]:
        places = defaultdict(set)
        for operation in (*self.procedure.operations, *(site.first for site in self.sites)):
            places[operation.passage.source].add(operation.passage)
        return defaultdict(list, {source: sorted(some, key=lambda one: one.index) for source, some in places.items()})
