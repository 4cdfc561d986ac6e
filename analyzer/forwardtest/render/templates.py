"""The Jinja2 environment for reports/."""

import textwrap
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from forwardtest.render.escaping import dot, markdown, markup, mermaid, plain
from forwardtest.report.results import Quote
from forwardtest.sources.data import data_path
from forwardtest.sources.wording import count

_WIDTH = 100
_ESCAPES: dict[str, Callable[[object], str]] = {
    "txt": plain,
    "md": markdown,
    "html": markup,
    "svg": markup,
    "mermaid": mermaid,
    "dot": dot,
}


def _lines(quote: Quote) -> str:
    return f"{quote.line}" if quote.line == quote.end_line else f"{quote.line}-{quote.end_line}"


def _place(quote: Quote, within: str = "") -> str:
    return _places([quote], within)


def _places(quotes: Sequence[Quote], within: str = "") -> str:
    """Such as "lines 4, 7-8, other.md:2"."""
    places = []
    for path, in_file in groupby(quotes, key=lambda quote: quote.path):
        lines = ", ".join(dict.fromkeys(map(_lines, in_file)))
        places.append(f"line{'s' * (not lines.isdigit())} {lines}" if path == within else f"{path}:{lines}")
    return ", ".join(places)


def _wrap(text: str, indent: int) -> str:
    """Fill a line, hanging what follows its first `indent` columns."""
    return textwrap.fill(text, _WIDTH, subsequent_indent=" " * indent, break_long_words=False, break_on_hyphens=False)


@cache
def _environment(language: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(data_path("reports")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # Every value is escaped on its way out, so that a template cannot forget to.
        finalize=_ESCAPES[language],
        autoescape=_ESCAPES[language] is markup,
    )
    environment.filters.update(place=_place, places=_places, count=count, wrap=_wrap)
    return environment


def fill(template: str, **values: Any) -> str:
    return _environment(template.split(".")[1]).get_template(template).render(**values)
