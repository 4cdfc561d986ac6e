"""Cut a passage into words, leaving its markup behind."""

import re
import unicodedata
from typing import NamedTuple

from forwardtest.documents.markdown import CELL_BREAK


class Word(NamedTuple):
    """One word or mark, and how it is written."""

    text: str  # lower case, with contractions spelled out
    written: str
    in_code: bool = False
    in_quotes: bool = False
    opens_code: bool = False
    is_joined: bool = False  # to the next word, as in "post-mortem" or `issue_id`


Piece = tuple[str, str, str]  # a plain word, or any other piece and what joins it to the next; or markup, with none
_NAME = r"[\w.~{}<>$*-]{0,80}"
_PLAIN = r"[A-Za-z][a-z]*+(?=[ ,;\n]|\.?$)"  # most words, which are spared the other tests
_MARKUP = (
    r'\]\([^()\s]{0,500}(?: "[^"]{0,200}")?\)',  # a link's target
    r"</[\w-]+>|<(?:action|step|check|critical|rule|br|b|i|em|strong)/?>",
    r"^\**[QA]:|^\[[ xX]\]|^\**(?:\d+|[a-z])[.)](?= )",  # what opens an item
    r"\**(?<!\w)i\.e\.,?",
)
# The first that fits wins.
_PIECES = {
    "abbreviation": (r"(?<!\w)e\.g\.,?",),
    "tick": (r"`+",),
    "quote": (r'["“”]',),
    "arrow": (r"-{1,2}>|=>(?=\s)|[→⇒⟶➜➔]",),
    "dash": (r"—|(?<=\s)(?:–|--?)(?=\s)",),
    "whole": (
        r'https?://[^\s`)>"]+',
        r"\$\{?\w+\}?|\{\{[\w .-]{1,60}\}\}(?![/\w])",  # a variable
        r"(?<![\w-])--?[A-Za-z][\w-]*",  # a flag
        rf"(?<![\w/]){_NAME}[\w>}}*]\.(?:[a-z][a-z0-9]{{1,2}}|[a-z]{{2,3}}(?:ml|x)|jsonl?|epub|lock)(?![\w(/]|\.\w)",
        rf"(?<![\w/*])(?!\*){_NAME}/(?:{_NAME}/){{0,12}}(?:{_NAME}[\w>}}*]\.[a-z][a-z0-9]{{0,5}}\b|(?![\w.{{<$]))",
        r"(?<![\w/>}])/[a-z][\w:.-]*\w",  # a slash command
        r"\d+(?:\.\d+)+",
    ),
    "word": (r"(?:[Rr][Ee]-(?=[A-Za-z]))?[^\W_]+(?:['’][A-Za-z]{1,2}\b)?",),
    "mark": (rf"\|\||&&|[<>=!]=|[,;:?()=<>≤≥!%❌✅{CELL_BREAK}]",),
}
_ANY_PIECE = "|".join(pattern for patterns in _PIECES.values() for pattern in patterns)
_JOINT = r"(?:-|_+)(?=[^\W_])"
# For prose and for code, in which `stop_and_report(` is a sentence.
_PIECE, _CODE_PIECE = (
    re.compile(rf" ?+(?:({_PLAIN})|(?:{'|'.join(_MARKUP)})|({_ANY_PIECE})(?={joint}?))")
    for joint in (f"({_JOINT})", rf"((?!\w+\(){_JOINT})")
)
_RENAMED = {
    **dict.fromkeys(("->", "-->", "=>", *"→⇒⟶➜➔"), "→"),
    **dict.fromkeys(("—", "–", "-", "--"), "—"),
    **dict.fromkeys(("e.g.", "e.g.,"), "example"),
}
_TAG = re.compile(
    r"""(?P<name><[\w-]+)(?:(?P<conditional>\s+(?:if|when|unless))=[^<>]+|\s+\w+="[^<>]+)> | <(?:on[-_][\w-]+|ask)>""",
    re.VERBOSE,
)
_WORD = re.compile(_PIECES["word"][0])
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_CONTRACTION = re.compile(r"(\w+?)(n't|'re|'ve|'ll|'d|'m|'s)")
_SPELLED_OUT = {"n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would", "'m": "am", "'s": "'s"}
_STEMS = {"ca": "can", "wo": "will", "sha": "shall"}


def _spell_out(text: str) -> list[str]:
    if text == "cannot":
        return ["can", "not"]
    if text.startswith("re-"):
        text = "re" + text[3:]
    if "'" in text and (contraction := _CONTRACTION.fullmatch(text)):
        return [_STEMS.get(contraction[1], contraction[1]), _SPELLED_OUT[contraction[2]]]
    return [text]


def _tag_as_label(tag: re.Match[str]) -> str:
    """Read `<check if="it fails">` as "if it fails:" and `<on_error>` as "on error:", keeping every offset."""
    inside = re.sub(r"""[<>="/_-]|(?<=\s)'|'(?=[\s>])""", " ", tag[0][:-1])
    if tag["conditional"]:
        inside = " " * len(tag["name"]) + inside[len(tag["name"]) :]
    return inside + ":"


class Context(NamedTuple):
    """What the pieces before a word make of it."""

    is_code: bool  # the passage is a line of code
    has_quotes: bool  # an unpaired quote mark is an inch sign, or belongs to a quotation of several sentences
    opens_code: bool
    in_code: bool = False
    in_quotes: bool = False


def _labelled(text: str) -> str:
    return _TAG.sub(_tag_as_label, text) if "<" in text else text


def pieces_of(text: str, is_code: bool) -> tuple[list[Piece], Context]:
    """The pieces, and the context of the first."""
    text = _labelled(text)
    quotes = text.count('"') + (0 if text.isascii() else text.count("“") + text.count("”"))
    return (_CODE_PIECE if is_code else _PIECE).findall(text), _OPENINGS[is_code][quotes % 2]


_OPENINGS = [[Context(is_code, has_quotes, is_code) for has_quotes in (True, False)] for is_code in (False, True)]


def read_piece(piece: Piece, context: Context) -> tuple[list[Word], Context]:
    """Its words, and the context of the next piece."""
    written, (is_code, has_quotes, opens_code, in_code, in_quotes) = piece[0] or piece[1], context
    if piece[0] and written.lower() != "cannot" and not opens_code:
        return [Word(written.lower(), written, in_code, in_quotes)], context
    if not written:
        return [], context
    if written[0] == "`":
        return [], context._replace(in_code=not in_code, opens_code=not in_code)
    if written in '"“”':
        return [], context._replace(in_quotes=has_quotes and not in_quotes)
    if written in _RENAMED:
        parts = [_RENAMED[written]]
    elif is_code and _HUMP.search(written) and _WORD.fullmatch(written):  # pseudocode: tellUser, SpawnError
        parts = _HUMP.sub(" ", written).lower().split()
    else:
        parts = _spell_out(unicodedata.normalize("NFKC", written).lower().replace("’", "'"))
    words = [
        Word(part, written, in_code, in_quotes, opens_code and not n, bool(piece[2])) for n, part in enumerate(parts)
    ]
    return words, context._replace(opens_code=False) if opens_code else context


def split_words(text: str, is_code: bool = False) -> list[Word]:
    pieces, context = pieces_of(text, is_code)
    words = []
    for piece in pieces:
        more, context = read_piece(piece, context)
        words += more
    return words


def word_spans(text: str, is_code: bool, count: int) -> list[tuple[int, int]]:
    """Where each of its `count` words is. Most passages are never asked."""
    found = (_CODE_PIECE if is_code else _PIECE).finditer(_labelled(text))
    pieces = [one for one in found if (last := one.lastindex) and (last == 1 or one[2][0] not in '`"“”')]
    if len(pieces) < count:  # a piece such as "don't" is several words
        pieces = [one for one in pieces for _ in read_piece((one[1] or "", one[2] or "", ""), _OPENINGS[is_code][0])[0]]
    return [one.span(1 if one[1] else 2) for one in pieces]


def edge_order(words: list[Word]) -> list[int] | None:
    """The order that reads the DOT edge `"run tests" -> "fix" [label="fail"]` as "run tests fail → fix"."""
    texts = [word.text for word in words]
    if "→" not in texts or "label" not in texts[texts.index("→") :]:
        return None
    arrow = texts.index("→")
    label = texts.index("label", arrow)
    return [n for n in (*range(arrow), *range(label + 2, len(words)), *range(arrow, label)) if texts[n] != ";"]
