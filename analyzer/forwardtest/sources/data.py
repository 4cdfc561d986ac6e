"""The product's own knowledge: grammars, rules, fixtures and report templates."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

# Every scalar stays a string, so that the words "no", "on" and "null" are not booleans.
_StringLoader: type[yaml.BaseLoader] = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def data_path(name: str) -> Path:
    """An installed package carries its data; a checkout keeps it at the top."""
    package = Path(__file__).resolve().parents[1]
    packaged = package / "data"
    return (packaged if packaged.is_dir() else package.parents[1]) / name


def parse_yaml(text: str) -> Any:
    return yaml.load(text, Loader=_StringLoader)


@cache
def load_data(name: str) -> Any:
    return parse_yaml(data_path(name).read_text(encoding="utf-8"))
