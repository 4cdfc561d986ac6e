"""Users' text stays text in every output."""

import re
import unicodedata

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|&~#$!@]|(?<=\w):(?=//)|(?<=\bwww)\.")


def plain(text: object) -> str:
    """One line, with terminal escapes and invisible characters spelled out."""
    text = str(text)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1] for c in text)


def markdown(text: object) -> str:
    return _MARKDOWN_SYNTAX.sub(lambda mark: "\\" + mark[0], plain(text))
