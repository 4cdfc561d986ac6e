"""The text and examples of each rule, from rules/lint/."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from forwardtest.sources.data import data_path, load_data

SEVERITIES = ("note", "warning", "error")
OFF = "off"
Example = Mapping[str, str]  # file names and their text


@dataclass(frozen=True)
class Rule:
    """A lint rule's text and examples, from rules/lint/."""

    id: str
    family: str
    severity: str
    summary: str
    reason: str
    fix: str
    failing: tuple[Example, ...]
    passing: tuple[Example, ...]


@cache
def catalogue() -> dict[str, Rule]:
    rules = {}
    for file in sorted(data_path("rules/lint").glob("*.yaml")):
        for name, rule in load_data(f"rules/lint/{file.name}").items():
            texts = (" ".join(rule[key].split()) for key in ("severity", "summary", "reason", "fix"))
            severity, summary, reason, fix = texts
            examples = tuple(rule["failing"]), tuple(rule["passing"])
            rules[name] = Rule(name, file.stem, severity, summary, reason, fix, *examples)
    return rules
