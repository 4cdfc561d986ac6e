"""The product's own knowledge: grammars, rules, fixtures and report templates."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from forwardtest.sources.limits import DEEPEST_NESTING

# Every scalar stays a string, so that the words "no", "on" and "null" are not booleans.
StringLoader: type[yaml.BaseLoader] = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def data_path(name: str) -> Path:
    """An installed package carries its data; a checkout keeps it at the top."""
    package = Path(__file__).resolve().parents[1]
    packaged = package / "data"
    return (packaged if packaged.is_dir() else package.parents[1]) / name


def check_depth(text: str) -> None:
    """The parser's events need no recursion, but composing them does, and deep input would overflow the C stack."""
    depth = 0
    for event in yaml.parse(text, StringLoader) if sum(map(text.count, "[{:-?")) > DEEPEST_NESTING else ():
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST_NESTING:
            raise yaml.YAMLError(f"it nests deeper than the limit of {DEEPEST_NESTING} levels")


def parse_yaml(text: str) -> Any:
    return yaml.load(text, Loader=StringLoader)


@cache
def load_data(name: str) -> Any:
    return parse_yaml(data_path(name).read_text(encoding="utf-8"))
