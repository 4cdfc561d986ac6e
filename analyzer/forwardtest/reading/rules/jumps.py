"""Where a clause sends the run: to a step by its number, to a step or a section by its title, or on to the next."""

import re
from collections.abc import Collection

from forwardtest.model.annotations import FIRST, LAST, NEXT, PREVIOUS, Destination
from forwardtest.model.titles import number_key, title_key

_NUMBER = r"\d+(?:\.\d+)?[a-z]?|(?-i:[A-Z])|one|two|three|four|five|six|seven|eight|nine|ten"
_UNIT = "step|phase|stage"
_GO_TO = re.compile(
    r"""\b(?:(?:go|goes|return|jump|skip|loop|continue|proceed|resume|restart|repeat|move|start|head|advance|carry|fall|pick
        |begin|retry|rerun)(?:\s+(?:\w+ly|on|back|up|over|again|ahead|straight|right|forward|through|down|now|anyway|it
        |the\s+(?:run|work|procedure|workflow))){0,3}\s+(?:to|at|with|from)|back\s+to|goto
      | (?:try|retry|redo|repeat|run|rerun|do)(?:\s+\w+){1,3}\s+(?:from|starting\s+(?:at|from|with))
      | (?P<again>repeat|redo|rerun|re-run)(?=\s+(?:the\s+\w+\s+)?(?:step|phase|stage)))\b:?\s*""",
    re.IGNORECASE | re.VERBOSE,
)
_SKIP = re.compile(r"\b(?:skip|omit|leave\s+out)\s+(?:over\s+)?", re.IGNORECASE)
_BY_NUMBER = re.compile(
    rf"""[\[*_`"“]*(?:the\s+)?(?P<word>{_UNIT})s?[\s#=-]*"?(?P<number>{_NUMBER})\b(?!\.md)""", re.IGNORECASE
)
_BY_PLACE = re.compile(
    rf"(?:the\s+)?(?:(?P<place>next|following|previous|preceding|first|last|final)\s+(?:{_UNIT}|section)"
    r"|(?:top|beginning|start)\W*$)",
    re.IGNORECASE,
)
_PLACES = {"following": NEXT, "preceding": PREVIOUS, "final": LAST}
_TITLE_LEAD = re.compile(rf"(?:the\s+)?(?:(?:{_UNIT}|section)\s+(?:named\s+|called\s+|titled\s+)?)?", re.IGNORECASE)
_MARKED_TITLE = re.compile(r"""["“]([^"”]{2,80})["”]|\*\*([^*]{2,80})\*\*|\[([^]]{2,80})\]\(#""")
_AFTER_TITLE = ("", "step", "phase", "stage", "section", "below", "above", "and", "at", "instead", "with", "to", "once")
_LONGEST_TITLE = 8  # words
_STEP_LIST = re.compile(
    rf"\b(?P<word>{_UNIT})s?\s+"
    rf"(?P<numbers>\d+[a-z]?(?:\s*(?:,|,? and|,? or|&|/|[-–]|to|through)\s*(?:(?:{_UNIT})\s+)?\d+[a-z]?){{0,20}})\b",
    re.IGNORECASE,
)
_LONGEST_RANGE = 50


def find_jump(text: str, titles: Collection[str]) -> tuple[int, Destination] | None:
    """The offset of the first jump in a text, and where it leads. `titles` are those of its file."""
    for found in _GO_TO.finditer(text):
        if destination := _destination(text[found.end() : found.end() + 200], titles):
            return found.start(), destination
    return None


def find_skipped(text: str, titles: Collection[str]) -> Destination | None:
    """The step that "skip step 3" leaves out."""
    found = _SKIP.search(text)
    return _destination(text[found.end() : found.end() + 200], titles) if found else None


def steps_named(text: str) -> list[Destination]:
    """Each step in "steps 1, 3 and 5-7"."""
    named = []
    for found in _STEP_LIST.finditer(text):
        numbers = re.findall(r"\d+[a-z]?", found["numbers"])
        for first, last in re.findall(r"(\d{1,4})\s*(?:[-–]|to|through)\D*(\d{1,4})", found["numbers"]):
            numbers += map(str, range(int(first), int(last))[:_LONGEST_RANGE])
        named += [Destination(number_key(number), found["word"].lower()) for number in dict.fromkeys(numbers)]
    return named


def steps_titled(text: str, titles: Collection[str]) -> list[Destination]:
    """The step in "errors in the Build step"."""
    words = re.findall(r"[^\W_]+", text.lower())
    units = (position for position, word in enumerate(words) if word in _UNIT.split("|"))
    before = (" ".join(words[start:end]) for end in units for start in range(max(0, end - _LONGEST_TITLE), end))
    return [Destination(title=title) for title in before if title in titles]


def _destination(text: str, titles: Collection[str]) -> Destination | None:
    if found := _BY_NUMBER.match(text):
        return Destination(number_key(found["number"]), found["word"].lower())
    if found := _BY_PLACE.match(text):
        place = (found["place"] or FIRST).lower()
        return Destination(_PLACES.get(place, place))
    lead = _TITLE_LEAD.match(text)
    rest = text[lead.end() :] if lead else text
    if marked := _MARKED_TITLE.match(rest):  # it may be a title in another file
        return Destination(title=title_key(marked[marked.lastindex or 0]))
    words = re.findall(r"[^\W_]+", re.split(r"[,;:(]|\.(?:\s|$)", rest)[0].lower())
    for length in range(min(len(words), _LONGEST_TITLE), 0, -1):
        title, following = " ".join(words[:length]), "".join(words[length : length + 1])
        if title in titles and following in _AFTER_TITLE:
            return Destination(title=title)
    return None
