"""Operations, safeguards and remarks, wherever in a sentence they stand."""

from itertools import takewhile

from forwardtest.documents.model import Kind
from forwardtest.reading.rules.actions import Clause
from forwardtest.reading.rules.chart import Match
from forwardtest.reading.rules.clauses import Piece
from forwardtest.reading.rules.lexicon import MENTIONED_GROUPS
from forwardtest.reading.rules.tagged import TaggedPassage
from forwardtest.sources.lazy import lazy

_LONGEST_ROLE_NAME = 4  # words


class Mention:
    """One phrase of the lexicon in one clause."""

    def __init__(self, tagged: TaggedPassage, match: Match, piece: Piece, clause: Clause | None) -> None:
        """`clause` is None where the piece is a condition."""
        self._tagged, self._match, self._piece, self._clause = tagged, match, piece, clause
        self.kind, self.passage = match.name[1:], tagged.passage

    @lazy
    def text(self) -> str:
        return self._tagged.text(self._match.start, self._match.end)

    @property
    def offset(self) -> int:
        """In the passage's text."""
        return self._tagged.chart.spans[self._match.start][0]

    @lazy
    def is_negated(self) -> bool:
        return self._clause is not None and self._clause.negates(self._match.start)

    @lazy
    def names(self) -> tuple[str, ...]:
        _, start, end = self._match
        if self.kind == "launch":  # only the noun phrase that names the worker
            start = max([end - _LONGEST_ROLE_NAME, start + 1, *self._tagged.chart.positions(start, end, "@article")])
        return self._tagged.names(start, end)

    @lazy
    def context(self) -> tuple[str, ...]:
        """Further words by which a condition may refer to it."""
        chart, match, end = self._tagged.chart, self._match, self._piece.end
        commands = chart.positions(0, len(chart.words), "@code-start")
        commands = [n for n in commands if not chart.has(n, "@ordinary-command")]
        if self.kind == "launch":
            phrase = takewhile(lambda n: n < match.end or not chart.has(n, "@preposition"), range(match.start, end))
            proper = [n for n in phrase if chart.has(n, "@agentive")][:1]
        else:
            proper = chart.positions(max(1, match.start - 2), end, "@capitalized")
        return tuple(name for n in (*commands, *proper) for name in self._tagged.names(n, n + 1))

    @lazy
    def is_ordered(self) -> bool:
        """And not just supposed or described."""
        chart, position = self._tagged.chart, self._match.start
        if self._clause is None:
            return chart.has(position, "@argument-variable")
        is_verb = chart.has(position, "@verb") or chart.has(position, "@takes-object")
        word = chart.words[position]
        if not is_verb or word.in_code:
            return not (is_verb and word.is_joined)  # `issue_id` issues nothing
        return self._clause.orders(position) or chart.has(position, "@noun-operation")


def read_mentions(tagged: TaggedPassage, pieces: list[Piece], clauses: dict[int, Clause]) -> list[Mention]:
    words, groups = tagged.chart.words, tagged.lexicon.groups
    matches = tagged.chart.find(tagged.lexicon.mentioned, 0, len(words))
    if len(matches) > 1:
        matches = [match for group in MENTIONED_GROUPS for match in matches if match.name in groups[group]]
    if tagged.passage.kind is Kind.SENTENCE:
        matches = [match for match in matches if not words[match.start].in_quotes]
    return [
        Mention(tagged, match, piece, clauses.get(number))
        for number, piece in enumerate(pieces)
        if number not in clauses or not clauses[number].is_foreign
        for match in matches
        if piece.start <= match.start < piece.end
    ]
