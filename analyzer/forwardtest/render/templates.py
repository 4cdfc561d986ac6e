"""The Jinja2 environment for reports/."""

import textwrap
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from forwardtest.render.escaping import markdown, plain
from forwardtest.simulation.acceptance import count
from forwardtest.simulation.results import Quote
from forwardtest.sources.data import data_path

_WIDTH = 100


def _place(quote: Quote, within: str = "") -> str:
    lines = f"{quote.line}" if quote.line == quote.end_line else f"{quote.line}-{quote.end_line}"
    return f"line{'s' * ('-' in lines)} {lines}" if quote.path == within else f"{quote.path}:{lines}"


def _wrap(text: str, indent: int) -> str:
    """Fill a line, hanging what follows its first `indent` columns."""
    return textwrap.fill(text, _WIDTH, subsequent_indent=" " * indent, break_long_words=False, break_on_hyphens=False)


@cache
def _environment(is_markdown: bool) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(data_path("reports")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        # Every value is escaped on its way out, so that a template cannot forget to.
        finalize=markdown if is_markdown else plain,
    )
    environment.filters.update(place=_place, count=count, wrap=_wrap)
    return environment


def fill(template: str, **values: Any) -> str:
    return _environment(template.endswith(".md.j2")).get_template(template).render(**values)
