"""Operations, safeguards and remarks, wherever in a sentence they stand."""

from collections.abc import Iterator
from itertools import takewhile

from forwardtest.documents.model import Kind
from forwardtest.language.actions import Clause
from forwardtest.language.clauses import Piece
from forwardtest.language.lexicon import Match
from forwardtest.language.model import Mention
from forwardtest.language.tagged import TaggedPassage

_LONGEST_ROLE_NAME = 4  # words


def read_mentions(tagged: TaggedPassage, piece: Piece, clause: Clause | None) -> Iterator[Mention]:
    """`clause` is None where the piece is a condition."""
    if clause and clause.is_foreign:
        return
    for group in ("operations", "safeguards", "shortcuts", "remarks"):
        for match in tagged.find(group, piece.start, piece.end):
            if not (tagged.chart.words[match.start].in_quotes and tagged.passage.kind is Kind.SENTENCE):
                yield Mention(
                    match.name[1:],
                    tagged.passage,
                    tagged.text(match.start, match.end),
                    _names(tagged, match),
                    is_negated=bool(clause and clause.negates(match.start)),
                    is_ordered=_is_ordered(tagged, match.start, clause),
                    context=_proper_names(tagged, match, piece),
                )


def _names(tagged: TaggedPassage, match: Match) -> tuple[str, ...]:
    start = match.start
    if match.name == "@launch":  # only the noun phrase that names the worker
        articles = [n for n in range(start, match.end) if tagged.chart.has(n, "@article")]
        start = max([match.end - _LONGEST_ROLE_NAME, start + 1, *articles])
    return tagged.names(start, match.end)


def _proper_names(tagged: TaggedPassage, match: Match, piece: Piece) -> tuple[str, ...]:
    chart = tagged.chart
    commands = [n for n, word in enumerate(chart.words) if word.opens_code and not chart.has(n, "@ordinary-command")]
    if match.name == "@launch":
        phrase = takewhile(lambda n: n < match.end or not chart.has(n, "@preposition"), range(match.start, piece.end))
        proper = [n for n in phrase if chart.has(n, "@agentive")][:1]
    else:
        proper = [n for n in range(max(1, match.start - 2), piece.end) if chart.has(n, "@capitalized")]
    return tuple(name for n in (*commands, *proper) for name in tagged.names(n, n + 1))


def _is_ordered(tagged: TaggedPassage, position: int, clause: Clause | None) -> bool:
    chart = tagged.chart
    if clause is None:
        return chart.has(position, "@argument-variable")
    is_verb = chart.has(position, "@verb") or chart.has(position, "@takes-object")
    word = chart.words[position]
    if not is_verb or word.in_code:
        return not (is_verb and word.is_joined)  # `issue_id` issues nothing
    return clause.orders(position) or chart.has(position, "@noun-operation")
