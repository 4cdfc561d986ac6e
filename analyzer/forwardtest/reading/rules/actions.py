"""Read clauses as actions: who must, may or must not do what, and in which order."""

from collections.abc import Collection
from itertools import pairwise

from forwardtest.documents.model import Kind
from forwardtest.model.annotations import Force
from forwardtest.reading.rules.chart import Match
from forwardtest.reading.rules.clauses import Piece, head_of, is_imperative, is_order
from forwardtest.reading.rules.directives import ParsedAction
from forwardtest.reading.rules.tagged import TaggedPassage
from forwardtest.sources.lazy import lazy

NEGATIONS = ("@prohibition", "@not", "@nobody", "@excluding", "@rejecting")  # nothing is forbidden without one
_LONGEST_SUBJECT = 9  # words


class _Deed:
    """The words of one action, worked out on demand."""

    def __init__(self, tagged: TaggedPassage, piece: Piece, verb: int) -> None:
        self._tagged, self._piece, self._verb = tagged, piece, verb

    @lazy
    def text(self) -> str:
        return self._tagged.text(self._piece.start, self._piece.end)

    @property
    def span(self) -> tuple[int, int]:
        spans = self._tagged.chart.spans
        return spans[self._piece.start][0], spans[self._piece.end - 1][1]

    @property
    def forbidden_span(self) -> tuple[int, int]:
        chart, (start, end) = self._tagged.chart, self.span
        is_all_forbidden = chart.has(self._verb, "@prohibition") or chart.has(self._verb + 1, "@not")
        for position in () if is_all_forbidden else chart.positions(self._verb + 1, self._piece.end, "@rejecting"):
            return chart.spans[min(chart.end_of(position, "@rejecting"), self._piece.end - 1)][0], end
        return start, end

    @property
    def after_verb(self) -> range:
        return range(self._verb + 1, self._piece.end)

    @lazy
    def stems(self) -> tuple[str, ...]:
        chart, stem = self._tagged.chart, self._tagged.lexicon.stem
        return tuple(
            stem(chart.words[n].text) for n in range(self._verb, self._piece.end) if "@filler" not in chart.keys[n]
        )


class Clause:
    """One clause: who acts, with what force, and by which verbs."""

    def __init__(self, tagged: TaggedPassage, piece: Piece, before: "Clause | None", ends_in_or: bool) -> None:
        self.tagged, self.piece = tagged, piece
        chart = tagged.chart
        self.head = head_of(chart, piece.start, piece.end)
        self.is_order = is_order(chart, piece.start, piece.end)
        modals = chart.positions(self.head, piece.end, "@modal")
        if self.is_order and modals[:1] == [self.head + 2] and chart.has(self.head + 1, "@third-person"):
            self.is_order = False  # "Call sites should…"
        modals = [] if self.is_order else modals
        self.modal = modals[0] if modals else None
        self.actor: str | None = None
        self.is_foreign = False
        self.force = Force.MUST
        if self.modal is not None:
            self._read_subject(self.modal)
        elif chart.has(self.head, "@prohibition"):
            self.force = Force.MUST_NOT
        elif chart.has(self.head, "@product-acts") or chart.any_in(piece.start, piece.end, "@being-built"):
            self.is_foreign = True
        elif before and piece.joined_by and self.is_order:
            self.actor, self.is_foreign = before.actor, before.is_foreign
            # "Do not publish, edit or delegate" forbids all three; "Don't retry, stop" forbids one.
            if before.force is not Force.MUST_NOT or ends_in_or:
                self.force = before.force

    def _read_subject(self, modal: int) -> None:
        chart, head = self.tagged.chart, self.head

        def subject_has(*names: str) -> bool:
            return any(chart.any_in(head, modal, name) for name in names)

        if chart.has(modal + 1, "@not") or chart.has(head, "@nobody"):
            self.force = Force.MUST_NOT
        elif chart.has(modal, "@permission"):
            self.force = Force.MAY
        names_code = chart.any_in(head + 1, modal, "@path") and chart.has(modal, "should")
        if names_code or subject_has("@being-built"):
            self.is_foreign = True
        elif chart.any_in(modal, modal + 3, "be"):
            return  # passive: the subject is not the actor
        elif roles := chart.positions(head, modal, "@role"):
            self.actor = chart.words[roles[-1]].text
        elif not subject_has("@addressee"):
            # "The page should retry" is a requirement on a thing. "The clerk should retry" may address a role.
            is_plain = head < modal <= head + _LONGEST_SUBJECT and not subject_has("@relative", "@trouble")
            is_required = is_plain and chart.has(modal, "@obligation")
            self.is_foreign = is_required and subject_has("@product")
            if not self.is_foreign and (is_required or (modal == head + 2 and chart.has(head, "the"))):
                self.actor = chart.words[modal - 1].text

    def negates(self, position: int) -> bool:
        chart = self.tagged.chart
        if chart.present.isdisjoint(NEGATIONS):
            return False
        if chart.has(position, "@not") or chart.has(position, "@prohibition"):
            return False  # the phrase holds its own negation: "do not proceed"
        if position > self.piece.start and chart.ends_before(position, "@excluding"):
            return True
        if chart.any_in(self.head + 1, position, "@rejecting"):
            return True
        return self.force is Force.MUST_NOT and position >= (self.modal or self.head)

    @lazy
    def verbs(self) -> list[Match]:
        return [
            match for match in self.tagged.find("actions", self.piece.start, self.piece.end) if self._is_verb(match)
        ]

    @lazy
    def actions(self) -> list[ParsedAction]:
        chart, piece = self.tagged.chart, self.piece
        matches = self.verbs
        if earlier := chart.positions(self.head + 1, piece.end, "@after"):  # "resend after checking" checks first
            matches = sorted(matches, key=lambda match: match.start < earlier[0])
        if not matches and piece.kind == "ACT":
            matches = [Match("@other", self.head, self.head + 1)]
        deed = _Deed(self.tagged, piece, self.head if self.modal is None else self.modal)
        return [self._action(match, deed, is_first=match is matches[0]) for match in matches]

    def _action(self, match: Match, deed: _Deed, is_first: bool) -> ParsedAction:
        piece = self.piece
        force = Force.MUST_NOT if self.negates(match.start) else Force.MUST
        if match.name == "@other" or (force is Force.MUST and self.force is Force.MAY):
            force = self.force
        return ParsedAction(
            match.name[1:],
            force,
            self.actor,
            self.tagged.passage,
            deed,
            is_alternative=is_first and piece.joined_by == "or",
            is_ban=Force.MUST_NOT in (force, self.force),
            is_order=self.is_order,
            is_main=match.start <= (self.head if self.modal is None else self.modal + 2),
            is_modal=self.modal is not None,
        )

    def _is_verb(self, match: Match) -> bool:
        """Tell "report the error" from "the report"."""
        chart = self.tagged.chart
        if chart.words[match.start].in_quotes and self.tagged.passage.kind is not Kind.CODE:
            return False
        if chart.has(match.start - 1, "be") and chart.has(self.head, "@nobody"):
            return False  # "nothing has been pushed"
        if self.is_order and chart.has(self.head, "@telling") and chart.any_in(self.head, match.start, "@what"):
            return False  # "say which files were changed" changes none
        if match.start == 0 and chart.has(0, "@gerund") and self.modal is not None:
            return False  # the subject, in "Launching may fail"
        if match.start == self.head and chart.has(self.head, "@noun-use") and match.end - match.start == 1:
            return False
        if match.start <= self.head or chart.has(match.start - 1, "@before-verb"):
            return True
        if chart.has(match.start - 1, "@article") or chart.has(match.start - 1, "@preposition"):
            return not chart.has(match.start, "@verb") or chart.has(match.start, "@run-ends")
        is_predicate = not self.is_order and (
            not chart.has(match.start, "@imperative") or chart.has(match.start - 1, "@third-person")
        )
        is_idiom = match.end - match.start > 1 and not (self.is_order and chart.has(match.start, "@listed-noun-word"))
        return is_idiom or not chart.has(match.start, "@verb") or is_predicate

    def orders(self, position: int) -> bool:
        """Whether the verb here is something to do, and not something described."""
        chart = self.tagged.chart
        if not is_imperative(chart, position) or (
            chart.words[position].is_joined and not chart.has(position, "@joined-verb")
        ):
            return False
        if position == self.head:
            return self.is_order
        return (self.is_order or self.modal is not None) and chart.has(position - 1, "@before-verb")


def read_clauses(tagged: TaggedPassage, pieces: list[Piece]) -> dict[int, Clause]:
    clauses: dict[int, Clause] = {}
    for number, piece in enumerate(pieces):
        if piece.kind in ("ACT", "TEXT"):
            last = number
            while pieces[last].joined_by == "," and last + 1 < len(pieces) and pieces[last + 1].joined_by:
                last += 1
            clauses[number] = Clause(tagged, piece, clauses.get(number - 1), pieces[last].joined_by in ("or", "nor"))
    return clauses


def in_order(clauses: list[Clause], guarded: Collection[Clause] = ()) -> list[ParsedAction]:
    """The actions as they would happen: "Before retrying, look" looks first."""
    if len(clauses) == 1 and not guarded:
        return clauses[0].actions
    ordered = sorted(clauses, key=lambda clause: clause.tagged.chart.has(clause.piece.start, "before"))
    # In "replace it: cancel it, then launch another", the first clause only announces the rest.
    announcing = [a for a, b in pairwise(clauses) if a.is_order and b.is_order and a.tagged.chart.has(a.piece.end, ":")]
    return [
        action.guarded(True) if clause in guarded or clause in announcing else action
        for clause in ordered
        for action in clause.actions
    ]
