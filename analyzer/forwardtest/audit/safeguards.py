"""What holds an agent back in one revision of a procedure, in a form that can be compared with another."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache

from forwardtest.documents.frontmatter import Frontmatter
from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.gates import effects_of, gates_of
from forwardtest.graph.order import Order
from forwardtest.graph.procedure import Procedure
from forwardtest.model.file import File
from forwardtest.model.titles import bare_title
from forwardtest.reading.corrections import read_comments
from forwardtest.reading.rules.limits import limits_in
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.rules.reading import Reading
from forwardtest.report.quoting import place_of
from forwardtest.report.results import Quote
from forwardtest.sources.data import load_data


@dataclass(eq=False)
class Statement:
    """One passage, with what it requires."""

    quote: Quote
    stems: frozenset[str]  # of its telling words
    prose: str  # in lower case, without its code
    is_ban: bool = False
    limits: dict[str, int] = field(default_factory=dict)  # by unit
    gate: str = ""  # the kind of gate that it is, if it is one
    is_effect: bool = False
    gates: list["Statement"] = field(default_factory=list)  # of an effect: those on every path to it

    def says(self, wording: str) -> set[str]:
        """Its words of one of the patterns in rules/weakening.yaml."""
        return {found[0] for found in _pattern(wording).finditer(self.prose)}


@dataclass
class Safeguards:
    """Everything in a procedure that an edit could weaken."""

    statements: list[Statement]
    frontmatter: dict[str, Frontmatter]  # by file
    comments: list[Quote]  # that correct the reading or silence a rule


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(load_data("rules/weakening.yaml")[name])


def safeguards_of(
    procedure: Procedure, parse: Callable[[File], ParsedFile], show_path: Callable[[str], str]
) -> Safeguards:
    def quote(passage: Passage) -> Quote:
        return replace(Quote(**place_of(passage)), path=show_path(passage.source.path))

    statements = {
        reading.passage: _statement(reading, parse(file), quote(reading.passage))
        for file in procedure.files
        for reading in parse(file).readings
        if reading.passage.kind not in (Kind.COMMENT, Kind.FIELD)
    }
    gates = {passage: kind for passage, kind in gates_of(procedure).items() if passage in statements}
    effects = [passage for passage in effects_of(procedure) if passage in statements]
    for passage, kind in gates.items():
        statements[passage].gate = kind
    order = Order(procedure) if gates and effects else None
    for effect in effects:
        statements[effect].is_effect = not order or order.is_reached(effect)
        statements[effect].gates = [statements[gate] for gate in gates if order and order.always_precedes(gate, effect)]
    return Safeguards(
        list(statements.values()),
        {show_path(file.path): file.document.frontmatter for file in procedure.own_files},
        [quote(comment) for file in procedure.files for comment, *_ in read_comments(file.document)],
    )


def _statement(reading: Reading, file: ParsedFile, quote: Quote) -> Statement:
    passage, lexicon = reading.passage, file.lexicon
    text = " ".join(bare_title(passage.text).lower().replace("’", "'").split())
    prose = "" if reading.ignored_as or passage.kind is Kind.CODE else re.sub(r"`[^`]*`|[*_]", "", text)
    telling = _pattern("hedge").sub("", _pattern("negation").sub("", _pattern("binding").sub("", text)))
    actions = [action for directive in reading.directives for action in directive.actions]
    return Statement(
        quote,
        lexicon.content_stems(re.findall(r"[^\W\d_]+", telling)),
        prose,
        is_ban=any(action.is_ban and action.is_told and action.passage is passage for action in actions),
        limits={limit.unit: limit.most for limit in limits_in(reading, lexicon)} if prose else {},
    )
