"""Users' text stays text in every output."""

import re
import unicodedata

from markupsafe import Markup, escape

_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|&~#$!@]|(?<=\w):(?=//)|(?<=\bwww)\.")


def plain(text: object) -> str:
    """One line, with terminal escapes and invisible characters spelled out."""
    text = str(text)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or unicodedata.category(c) == "Zs" else ascii(c)[1:-1] for c in text)


def markdown(text: object) -> str:
    return _MARKDOWN_SYNTAX.sub(lambda mark: "\\" + mark[0], plain(text))


def markup(text: object) -> Markup:
    """For HTML and SVG. What a macro returns has been escaped already."""
    return text if isinstance(text, Markup) else escape(plain(text))


def mermaid(text: object) -> str:
    return re.sub(r"[^\w .,()/'…-]", lambda mark: f"#{ord(mark[0])};", plain(text))


def dot(text: object) -> str:
    return plain(text).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
