"""Read each passage among its neighbours."""

from dataclasses import replace
from functools import partial

from forwardtest.documents.model import Document, Kind
from forwardtest.model.annotations import Force
from forwardtest.model.fixture import Form
from forwardtest.reading.rules.cases import case_text, listed_cases, may_list_cases, title_as_case, with_table_header
from forwardtest.reading.rules.directives import Directive
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.reading import Reading
from forwardtest.reading.rules.responses import Responses
from forwardtest.reading.rules.samples import never_read, why_sample
from forwardtest.reading.rules.tagged import TaggedPassage
from forwardtest.reading.rules.tagging import tagger_for

# Past these, a passage is data and not a sentence.
_MOST_WORDS, _MOST_CHARACTERS = 300, 6000
# How many passages "otherwise" may reach back: anywhere, and among items of one list.
_REACH, _REACH_IN_LIST = 3, 12
ANSWERS = ("@else", "@if-so", "@if-not-so")


class Neighbours:
    """Completes each passage's conditions from the headings, lists and sentences around it."""

    def __init__(self, document: Document, lexicon: Lexicon) -> None:
        self.readings = [Reading(passage, self._directives) for passage in document.passages]
        self._tag(lexicon)
        self._responses = Responses(self.readings)
        self._paired: dict[Directive, Directive] = {}
        self._cases: dict[Reading, dict[int, Directive]] = {}
        self._pair_alternatives()

    def _tag(self, lexicon: Lexicon) -> None:
        tagger, charts = tagger_for(lexicon), []
        for reading in self.readings:
            passage = reading.passage
            reading.ignored_as = never_read(passage)
            if reading.ignored_as:
                continue
            chart = tagger.chart(passage.text[:_MOST_CHARACTERS], passage.kind is Kind.CODE)
            if len(chart.words) > _MOST_WORDS or len(passage.text) > _MOST_CHARACTERS:
                reading.is_too_long = bool(chart.words)
            elif chart.words:
                reading.tagged = reading.as_case = TaggedPassage(passage, chart, lexicon)
                reading.classes = chart.present
                charts.append(chart)
            if (text := case_text(passage)) is not None:
                charts.append(tagger.chart(text, False))
                reading.as_case = TaggedPassage(passage, charts[-1], lexicon)
        tagger.add_phrases(charts)
        for reading in self.readings:
            parent = reading.passage.parent
            if (
                parent
                and not reading.ignored_as
                and (reason := why_sample(reading.passage, self.readings[parent.index]))
            ):
                reading.ignored_as, reading.tagged, reading.classes, reading.is_too_long = (
                    reason,
                    None,
                    frozenset(),
                    False,
                )

    def _directives(self, reading: Reading) -> list[Directive]:
        directives = self._as_paired(reading) + self._listed(reading)
        directives += title_as_case(reading, directives)
        for position, directive in enumerate(directives):
            if directive.conditions:
                directives[position] = self._completed(directive, directives[position + 1 :])
        return directives + [_unsaid_otherwise(one) for one in directives if _implies_otherwise(one)]

    def _completed(self, directive: Directive, later: list[Directive]) -> Directive:
        passage, conditions = directive.passage, directive.conditions
        header = self.readings[passage.parent.index].as_case if passage.kind is Kind.ROW and passage.parent else None
        conditions = conditions if header is None else with_table_header(conditions, header)
        return directive.completed(conditions, partial(self._responses.rest_of, directive, later))

    def _as_paired(self, reading: Reading) -> list[Directive]:
        return (
            [self._paired.get(directive, directive) for directive in reading.alone] if self._paired else reading.alone
        )

    def _listed(self, item: Reading) -> list[Directive]:
        """What a lead-in such as "Stop if:" makes of this item."""
        parent = item.passage.parent
        if item.passage.kind is not Kind.SENTENCE or not parent:
            return []
        lead_in = self.readings[parent.index]
        if lead_in not in self._cases:
            self._cases[lead_in] = {}
            if may_list_cases(lead_in):
                items = [self.readings[child.index] for child in parent.children]
                cases = listed_cases(lead_in, self._as_paired(lead_in), self._responses.own(parent), items)
                self._cases[lead_in] = {case.passage.index: case for case in cases}
        case = self._cases[lead_in].get(item.passage.index)
        return [case] if case else []

    def _pair_alternatives(self) -> None:
        """Give each "otherwise" the opposite of the condition before it, and each "if so" that condition."""
        answers = (n for n, reading in enumerate(self.readings) if not reading.classes.isdisjoint(ANSWERS))
        within_reach = {n for answer in answers for n in range(max(0, answer - _REACH_IN_LIST), answer + 1)}
        last: Directive | None = None
        for directive in (directive for n in sorted(within_reach) for directive in self.readings[n].alone):
            if directive.is_alternative and last and _are_near(last, directive):
                conditions = directive.conditions + [condition.in_form(Form.OTHERWISE) for condition in last.opposites]
                self._paired[directive] = replace(directive, conditions=conditions, form=Form.OTHERWISE)
                continue
            if last and directive.form is Form.LEADING and _are_near(last, directive):
                classes = self.readings[directive.passage.index].classes
                meant = last.opposites if "@if-not-so" in classes else last.supposed if "@if-so" in classes else []
                conditions = directive.conditions + [condition.in_form(Form.LEADING) for condition in meant]
                self._paired[directive] = replace(directive, conditions=conditions)
            follows_guard = last is not None and last.passage is directive.passage and last.form is not Form.NONE
            if directive.form in (Form.LEADING, Form.TRAILING) or (directive.opposites and not follows_guard):
                last = directive


def _are_near(guarded: Directive, alternative: Directive) -> bool:
    first, second = guarded.passage, alternative.passage
    return second.index - first.index <= (_REACH_IN_LIST if first.parent is second.parent else _REACH)


def _implies_otherwise(directive: Directive) -> bool:
    return directive.form in (Form.TRAILING, Form.UNLESS) and bool(
        directive.opposites and (directive.stated or directive.actions)
    )


def _unsaid_otherwise(directive: Directive) -> Directive:
    """To say "use it if it is there" is also to say "go without it if it is not"."""
    conditions = [condition.in_form(Form.OPTIONAL) for condition in directive.opposites]
    go_without = replace((directive.stated or directive.actions)[0], kind="hold", force=Force.MUST)
    return Directive(directive.passage, conditions, [go_without], Form.OPTIONAL, is_foreign=directive.is_foreign)
