"""What a passage was read as. Most passages matter to no question, so each part is worked out when it is asked for."""

from collections.abc import Callable, Iterator, Set

from forwardtest.documents.model import Passage
from forwardtest.model.annotations import Force
from forwardtest.reading.rules.directives import Directive
from forwardtest.reading.rules.mentions import Mention, read_mentions
from forwardtest.reading.rules.sentence import Sentence
from forwardtest.reading.rules.tagged import TaggedPassage
from forwardtest.sources.lazy import lazy

_NONE: frozenset[str] = frozenset()


class Reading:
    """The rules reader's parse of one passage."""

    def __init__(self, passage: Passage, in_scope: Callable[["Reading"], list[Directive]]) -> None:
        self.passage, self._in_scope = passage, in_scope
        self.ignored_as: str | None = None  # why it is not an instruction: a sample, say
        self.tagged: TaggedPassage | None = None  # None if it is ignored, empty or too long
        self.as_case: TaggedPassage | None = None  # the words that the layout may make a condition, read as prose
        self.is_too_long = False
        self.classes: Set[str] = _NONE

    @lazy
    def _sentence(self) -> Sentence | None:
        return None if self.tagged is None else Sentence(self.tagged)

    @lazy
    def alone(self) -> list[Directive]:
        """Its directives, read without its neighbours."""
        return self._sentence.directives() if self._sentence else []

    @lazy
    def directives(self) -> list[Directive]:
        return [] if self.ignored_as else self._in_scope(self)

    @lazy
    def mentions(self) -> list[Mention]:
        if self.tagged is None or self.classes.isdisjoint(self.tagged.lexicon.mentioned) or not self._sentence:
            return []
        return read_mentions(self.tagged, self._sentence.pieces, self._sentence.clauses)

    def clause_texts(self) -> Iterator[tuple[str, str]]:
        """The words of each condition, order and prohibition, after "if", "do" or "no"."""
        sentence = self._sentence
        if sentence is None:
            return
        for number, piece in enumerate(sentence.pieces):
            clause = sentence.clauses.get(number)
            if clause is None or clause.is_order or clause.force is Force.MUST_NOT:
                role = "if" if clause is None else "no" if clause.force is Force.MUST_NOT else "do"
                yield role, " ".join([word.text for word in sentence.tagged.chart.words[piece.start : piece.end]])

    @property
    def names(self) -> tuple[str, ...]:
        return self.tagged.all_names if self.tagged else ()

    @property
    def is_unread(self) -> bool:
        """No production of the grammar fits."""
        return self._sentence.is_unread if self._sentence else self.is_too_long
