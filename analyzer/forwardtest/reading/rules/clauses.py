"""Cut a sentence at its connectives, and give each piece the class that the grammar knows it by."""

from bisect import bisect_left
from dataclasses import dataclass

from forwardtest.reading.rules.chart import Chart

_GUARDS = {"@unless": "UNLESS", "@until": "UNTIL", "@if": "IF"}
_ENDS_STATEMENT = frozenset(("@leads", "@semicolon", "@else", "@in-that-case"))
MAY_GUARD = frozenset((*_GUARDS, "@opening-if", "@weak-if"))
# A passage with none of these has no condition of its own, unless in a noun phrase.
MARKS_CONDITION = MAY_GUARD | {"@leads", "@else"}
_CONNECTIVES = _ENDS_STATEMENT | MAY_GUARD | {"@conjunction", "then", ",", "(", ")"}


@dataclass(slots=True)
class Piece:
    """A clause, a condition or a connective: one token of the sentence grammar."""

    kind: str  # a terminal of grammars/sentence.lark
    start: int
    end: int
    joined_by: str = ""  # "or", "and", "then" or ","


def head_of(chart: Chart, start: int, end: int) -> int:
    """Where a clause begins, after words such as "then" and "always"."""
    while "@lead-word" in chart.at[start] and start < end - 1:
        start = chart.end_of(start, "@lead-word")
    return min(start, end - 1)


def is_order(chart: Chart, start: int, end: int) -> bool:
    head = head_of(chart, start, end)
    classes = chart.at[head]
    if "@prohibition" in classes:
        return True
    return is_imperative(chart, head) and not ("@noun-use" in classes or chart.words[head].in_code)


def is_imperative(chart: Chart, position: int) -> bool:
    """A known verb in its base form, or an unknown word that takes an object as a verb would."""
    classes = chart.at[position]
    return "@imperative" in classes or ("@takes-object" in classes and "@not-a-verb" not in classes)


def cut(chart: Chart) -> list[Piece]:
    return _Cutter(chart).cut()


class _Cutter:
    """Cuts one sentence at its connectives."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.size = len(chart.words)
        self.pieces: list[Piece] = []
        # Connectives inside code spans and quotations are not the sentence's own.
        self.own = chart.at
        if "@code" in chart.present or "@quoted" in chart.present:
            self.own = [frozenset() if "@code" in at or "@quoted" in at else at for at in chart.at]
        self.joints = [n for n, classes in enumerate(self.own) if not _CONNECTIVES.isdisjoint(classes)]

    def _is(self, position: int, name: str) -> bool:
        return name in self.own[position]

    def _guard_at(self, position: int, opens_clause: bool) -> tuple[str, int] | None:
        if MAY_GUARD.isdisjoint(self.own[position]):
            return None
        if not opens_clause and self.chart.ends_before(position + 1, "@indirect-question"):
            return None
        for name, kind in _GUARDS.items():
            if self._is(position, name):
                return kind, self.chart.end_of(position, name)
        if opens_clause and self._is(position, "@opening-if"):
            return "IF", position + (not self._is(position, "@lacking"))
        if self._is(position, "@weak-if"):
            return "IF", position + 1
        return None

    def _ends_statement(self, position: int) -> bool:
        return not _ENDS_STATEMENT.isdisjoint(self.own[position])

    def _starts_response(self, position: int) -> bool:
        if position >= self.size or self.chart.has(position, "@listed-noun"):
            return False
        return is_order(self.chart, position, self.size) or self.chart.has(position, "@actor-must")

    def _condition_end(self, start: int, is_leading: bool) -> int:
        commas, depth = [], 0
        for position in self.joints[bisect_left(self.joints, start) :]:
            depth += self._is(position, "(") - self._is(position, ")")
            if depth < 0:
                return position
            if depth == 0 and position > start:
                if self._ends_statement(position) and not self._is(position, "@aside"):
                    break
                if self._is(position, "then"):
                    return position
                if self._is(position, ","):
                    if self._is(position + 1, "so"):
                        return position
                    # "If it is slow, or absent, stop"; "Stop when the mode is plan, build or ship"
                    joins_more = self.chart.has(
                        position + (1 if is_leading else 2), "@conjunction" if is_leading else "@list-goes-on"
                    )
                    if not joins_more and (self._starts_response(position + 1) or self._guard_at(position + 1, False)):
                        return position
                    if not joins_more:
                        commas.append(position)
                elif not is_leading and self._is(position, "and") and self._starts_response(position + 1):
                    return position
        else:
            position = max(start, self.size)
        if not is_leading or not commas or (self._is(position, "@leads") and position == self.size - 1):
            return position
        return next((comma for comma in commas if self.chart.has(comma + 1, "@clause-subject")), commas[-1])

    def _clause_end(self, start: int) -> int:
        for position in self.joints[bisect_left(self.joints, start + 1) :]:
            if self._ends_statement(position) or self._guard_at(position, self._is(position - 1, ",")):
                return position
            is_joint = self._is(position, ",") or self._is(position, "@conjunction")
            if is_joint and self._starts_response(position + 1):
                return position
        return self.size

    def _last_kind(self) -> str:
        return self.pieces[-1].kind if self.pieces else "_STOP"

    def _mark(self, kind: str, position: int) -> None:
        """Add a connective, unless it would join nothing."""
        if kind == "_STOP" and self._last_kind() == "_LEADS" and self.pieces[-2].kind == "ELSE":
            self.pieces.pop()
        if self._last_kind() not in ("_STOP", kind):
            self.pieces.append(Piece(kind, position, position + 1))

    def cut(self) -> list[Piece]:
        position, joined_by = 0, ""
        while position < self.size:
            word, classes = self.chart.words[position].text, self.own[position]
            opens = self._last_kind() in ("_STOP", "_LEADS", "ELSE")
            if "@else" not in classes and (guard := self._guard_at(position, opens or bool(joined_by))):
                position, joined_by = self._take_guard(position, *guard, opens, joined_by), ""
                continue
            if "@else" in classes:
                self._mark("_STOP", position)
                end = self.chart.end_of(position, "@else")
                self.pieces.append(Piece("ELSE", position, end))
                position, joined_by = end, ""
                continue
            if "@semicolon" in classes or "@in-that-case" in classes:
                self._mark("_STOP", position)
                position = self.chart.end_of(position, "@in-that-case") - 1
            elif "@leads" in classes:
                self._mark("_LEADS", position)
            elif (
                "@conjunction" in classes
                or word in ",()"
                or ("@lead-word" in classes and self._guard_at(position + 1, False))
            ):
                joined_by = word if word not in "()" and joined_by not in ("or", "and") else joined_by
            else:
                end = self._clause_end(position)
                orders = is_order(self.chart, position, end) or self.chart.any_in(position, end, "@modal")
                self.pieces.append(Piece("ACT" if orders else "TEXT", position, end, joined_by))
                position, joined_by = end, ""
                continue
            position += 1
        if self._last_kind() == "_STOP" and self.pieces:
            self.pieces.pop()
        return self.pieces

    def _take_guard(self, position: int, kind: str, start: int, opens: bool, joined_by: str) -> int:
        is_leading = opens or (bool(joined_by) and self._last_kind() == "CONDITION")
        end = self._condition_end(start, is_leading)
        resumes = next((n for n in (end, end + 1) if self.chart.has(n, "@in-that-case")), None)
        if kind == "UNLESS" and resumes:  # "unless it fails, in which case stop" means "if it fails, stop"
            self._mark("_STOP", position)
            self.pieces += [Piece("IF", position, start), Piece("CONDITION", start, end)]
            return self.chart.end_of(resumes, "@in-that-case")
        if not is_leading and joined_by in (",", "and", "but", "or", "then") and end < self.size - 1:
            self._mark("_STOP", position)  # "…, and if it fails, stop" starts afresh
        if end > start:
            self.pieces += [Piece(kind, position, start), Piece("CONDITION", start, end)]
        return max(end, position + 1)
