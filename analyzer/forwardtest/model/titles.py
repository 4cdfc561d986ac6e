"""The numbers and titles by which steps and sections are known."""

import re

from forwardtest.documents.model import Kind, Passage

NUMBERED_TITLE = re.compile(
    r"""[\W_]{0,8} (?:
        (?P<word>(?i:step|phase|stage|pass|part|round|task)) \s*
        (?P<named>-?\d+(?:\.\d+)?[a-zA-Z]?|[A-Z]|[IVX]+|(?i:one|two|three|four|five|six|seven|eight|nine|ten)) \b
      | (?P<bare>\d+(?:\.\d+)?[a-z]?|First|Second|Third|Fourth|Fifth|Sixth) (?:[.):]|\s[—–-]|(?<=\.\d)) \s
    )""",
    re.VERBOSE,
)
_TAG_TITLE = re.compile(r"""(?:name|goal|title)=["']([^"']+)""")
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def bare_title(title: str) -> str:
    """Without the number, which changes when a step is added above."""
    number = NUMBERED_TITLE.match(title)
    return (title[number.end() :].lstrip(" :.—–-*") if number else "") or title


def title_key(title: str) -> str:
    """The words by which a jump would name a title: those before any colon or bracket, in lower case."""
    name = re.split(r"[:()—–]|\.(?:\s|$)|\s-\s|\*\*", bare_title(title).lstrip("*_ ("))[0]
    return " ".join(re.findall(r"[^\W_]+", name.lower()))


def number_key(number: str) -> str:
    """The same for `2`, `02` and `two`."""
    number = number.lower()
    return str(_NUMBER_WORDS.index(number)) if number in _NUMBER_WORDS else re.sub(r"^0+(?=\d)", "", number)


def title_of(passage: Passage) -> str:
    """Of a heading, a tag or a step's first sentence."""
    named = _TAG_TITLE.search(passage.text) if passage.kind is Kind.TAG else None
    return named[1] if named else passage.text
