"""Where a paragraph's sentences end."""

import re
from collections.abc import Iterator

_CODE_SPAN = re.compile(r"(?<!`)(`{1,3})(?!`).{1,2000}?(?<!`)\1(?!`)", re.DOTALL)
_QUOTATION = re.compile(r'(?<!\w)["“]\S[^"“”]{1,300}["”]')
_ABBREVIATION = re.compile(r"\b(?:e\.g|i\.e|vs|cf|approx|incl|al|resp)\.|(?:^|(?<=[\n*]))[ ]*\w\.(?= )", re.I)
_MAY_DIVIDE = re.compile(r"[.!?][*_\"”’')\]]*\s|\n|\s(?:If|When|Otherwise) ")  # most paragraphs are one short line
_BOUNDARY = re.compile(
    r"""
      [.!?] [*_"”’')\]]{0,4} (\s+) (?=[^\sa-z→])     # closing punctuation
    | [\w`)*"] (\s+) (?=(?:If|When|Otherwise)\ [a-z`]) # a full stop left out
    | [^:\s] (\ *\n\s*) (?=\*\*[A-Z][^*\n]{1,60}(?::\*\*|\*\*:) | \w[.)]\  | [•✅❌✓✗⚠] | <[a-z])  # a label or item
    """,
    re.VERBOSE,
)


def without_code(text: str) -> str:
    """The same length of text, with its code spans filled in."""
    return _CODE_SPAN.sub(lambda span: "`" + "x" * (len(span[0]) - 2) + "`", text) if "`" in text else text


def sentence_spans(paragraph: str) -> Iterator[tuple[int, int]]:
    if paragraph.strip() and not _MAY_DIVIDE.search(paragraph):
        yield 0, len(paragraph.rstrip())
        return
    plain = _ABBREVIATION.sub(lambda word: word[0].replace(".", "x"), without_code(paragraph))
    if '"' in plain or "“" in plain:
        plain = _QUOTATION.sub(lambda quoted: '"' + "x" * (len(quoted[0]) - 3) + quoted[0][-2:], plain)
    start = 0
    for boundary in _BOUNDARY.finditer(plain):
        end, following = boundary.span(boundary.lastindex or 0)
        yield start, end
        start = following
    if paragraph[start:].strip():
        yield start, len(paragraph.rstrip())
