"""Cut a passage into words, leaving its markup behind."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from forwardtest.documents.markdown import CELL_BREAK


class Word(NamedTuple):
    text: str  # lower case, with contractions spelled out
    written: str
    start: int  # in the passage's text
    end: int
    in_code: bool = False
    in_quotes: bool = False
    opens_code: bool = False
    is_joined: bool = False  # to the next word, as in "post-mortem" or `issue_id`


_NAME = r"[\w.~{}<>$*-]{0,80}"
# The first that fits wins.
_PIECES = {
    "plain": (r"(?!cannot)[A-Za-z][a-z]*+(?=[ ,;\n]|\.?$)",),  # most words, spared the tests below
    "markup": (
        r'\]\([^()\s]{0,500}(?: "[^"]{0,200}")?\)',  # a link's target
        r"</[\w-]+>|<(?:action|step|check|critical|rule|br|b|i|em|strong)/?>",
        r"^\**[QA]:|^\[[ xX]\]|^\**(?:\d+|[a-z])[.)](?= )",  # what opens an item
        r"\**(?<!\w)i\.e\.,?",
    ),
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
_ANY_PIECE = "|".join(f"(?P<{kind}>{'|'.join(patterns)})" for kind, patterns in _PIECES.items())
_PIECE = re.compile(rf" ?+(?:{_ANY_PIECE})")
_RENAMED = {"arrow": "→", "dash": "—", "abbreviation": "example"}
_TAG = re.compile(
    r"""(?P<name><[\w-]+)(?:(?P<conditional>\s+(?:if|when|unless))=[^<>]+|\s+\w+="[^<>]+)> | <(?:on[-_][\w-]+|ask)>""",
    re.VERBOSE,
)
_CALL = re.compile(r"\w+\(")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")
_JOINT = re.compile(r"(?:-|_+)[^\W_]")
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


def split_words(text: str, is_code: bool = False) -> list[Word]:
    words: list[Word] = []
    in_code, in_quotes, opens_code = False, False, is_code
    has_pairs: bool | None = None
    text = _TAG.sub(_tag_as_label, text) if "<" in text else text
    new_word = tuple.__new__  # twice as fast as Word(), which matters here
    for piece in _PIECE.finditer(text):
        kind = piece.lastgroup or ""
        written, end = piece[kind], piece.end()
        start = end - len(written)
        if kind in ("plain", "mark"):
            is_joined = kind == "mark" and _is_joined(text, end, is_code)
            words.append(
                new_word(Word, (written.lower(), written, start, end, in_code, in_quotes, opens_code, is_joined))
            )
            opens_code = False
        elif kind == "tick":
            in_code = opens_code = not in_code
        elif kind == "quote":
            # An unpaired quote mark is an inch sign, or belongs to a quotation of several sentences.
            has_pairs = sum(map(text.count, '"“”')) % 2 == 0 if has_pairs is None else has_pairs
            in_quotes = has_pairs and not in_quotes
        elif kind != "markup":
            is_joined = _is_joined(text, end, is_code)
            for part in _parts(kind, written, is_code):
                words.append(new_word(Word, (part, written, start, end, in_code, in_quotes, opens_code, is_joined)))
                opens_code = False
    return words


def _is_joined(text: str, end: int, is_code: bool) -> bool:
    """In pseudocode, `stop_and_report(` is a sentence."""
    return _JOINT.match(text, end) is not None and not (is_code and _CALL.match(text, end))


@lru_cache(maxsize=20_000)
def _parts(kind: str, written: str, is_code: bool) -> list[str]:
    if kind in _RENAMED:
        return [_RENAMED[kind]]
    if is_code and kind == "word" and _HUMP.search(written):  # pseudocode: tellUser, SpawnError
        return _HUMP.sub(" ", written).lower().split()
    return _spell_out(unicodedata.normalize("NFKC", written).lower().replace("’", "'"))


def edge_as_conditional(words: list[Word]) -> list[Word]:
    """Read the DOT edge `"run tests" -> "fix" [label="fail"]` as "run tests fail → fix"."""
    texts = [word.text for word in words]
    if "→" not in texts or "label" not in texts[texts.index("→") :]:
        return words
    arrow = texts.index("→")
    label = texts.index("label", arrow)
    reordered = [*words[:arrow], *words[label + 2 :], *words[arrow:label]]
    return [word._replace(in_quotes=False, opens_code=False) for word in reordered if word.text != ";"]
