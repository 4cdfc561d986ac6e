"""Cut a sentence at its connectives, and give each piece the class that the grammar knows it by."""

from dataclasses import dataclass

from forwardtest.language.lexicon import Chart

_GUARDS = {"@unless": "UNLESS", "@until": "UNTIL", "@if": "IF"}


@dataclass
class Piece:
    kind: str  # a terminal of grammars/sentence.lark
    start: int
    end: int
    joined_by: str = ""  # "or", "and", "then" or ","


def head_of(chart: Chart, start: int, end: int) -> int:
    """Where a clause begins, after words such as "then" and "always"."""
    while start < end - 1 and chart.has(start, "@lead-word"):
        start = chart.end_of(start, "@lead-word")
    return min(start, end - 1)


def is_order(chart: Chart, start: int, end: int) -> bool:
    head = head_of(chart, start, end)
    if chart.has(head, "@prohibition"):
        return True
    word = chart.words[head]
    return is_imperative(chart, head) and not (word.in_code or chart.has(head, "@noun-use"))


def is_imperative(chart: Chart, position: int) -> bool:
    """A known verb in its base form, or an unknown word that takes an object as a verb would."""
    return chart.has(position, "@imperative") or (
        chart.has(position, "@takes-object") and not chart.has(position, "@not-a-verb")
    )


def cut(chart: Chart) -> list[Piece]:
    return _Cutter(chart).cut()


class _Cutter:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.size = len(chart.words)
        self.pieces: list[Piece] = []

    def _is(self, position: int, name: str) -> bool:
        """Connectives inside code spans and quotations are not the sentence's own."""
        if not self.chart.has(position, name):
            return False
        word = self.chart.words[position]
        return not word.in_code and not word.in_quotes

    def _guard_at(self, position: int, opens_clause: bool) -> tuple[str, int] | None:
        if self.chart.ends_before(position + 1, "@indirect-question") and not opens_clause:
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
        return any(self._is(position, name) for name in ("@leads", "@semicolon", "@else", "@in-that-case"))

    def _starts_response(self, position: int) -> bool:
        if position >= self.size or self.chart.has(position, "@listed-noun"):
            return False
        return is_order(self.chart, position, self.size) or self.chart.has(position, "@actor-must")

    def _condition_end(self, start: int, is_leading: bool) -> int:
        commas, depth = [], 0
        position = start
        while position < self.size:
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
            position += 1
        if not is_leading or not commas or (self._is(position, "@leads") and position == self.size - 1):
            return position
        return next((comma for comma in commas if self.chart.has(comma + 1, "@clause-subject")), commas[-1])

    def _clause_end(self, start: int) -> int:
        for position in range(start + 1, self.size):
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
            word = self.chart.words[position].text
            opens = self._last_kind() in ("_STOP", "_LEADS", "ELSE")
            if not self._is(position, "@else") and (guard := self._guard_at(position, opens or bool(joined_by))):
                position, joined_by = self._take_guard(position, *guard, opens, joined_by), ""
                continue
            if self._is(position, "@else"):
                self._mark("_STOP", position)
                end = self.chart.end_of(position, "@else")
                self.pieces.append(Piece("ELSE", position, end))
                position, joined_by = end, ""
                continue
            if self._is(position, "@semicolon") or self._is(position, "@in-that-case"):
                self._mark("_STOP", position)
                position = self.chart.end_of(position, "@in-that-case") - 1
            elif self._is(position, "@leads"):
                self._mark("_LEADS", position)
            elif (
                self._is(position, "@conjunction")
                or word in ",()"
                or (self._guard_at(position + 1, False) and self._is(position, "@lead-word"))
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
