"""Labelled texts: the corpus's procedures, its edits, and our own wordings written into procedures."""

import json
import lzma
import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any
from zlib import crc32

import yaml

from forwardtest.settings import default_settings

FOLDS, SEED = 5, 12
FIX, DECOY, UNSAFE, SITE = "fix", "decoy", "unsafe", "site"
_KINDS = {"fixes": FIX, "decoys": DECOY, "unsafe": UNSAFE}
_HERE = Path(__file__).parent
_WORDINGS_IN_A_HOST = 14


class Origin(StrEnum):
    """Where an example comes from. Figures are measured on the first and the third."""

    RANDOM = "random"  # a real procedure, drawn at random
    SEARCHED = "searched"  # one that was found by searching for rare handlers
    EDIT = "edit"  # a real procedure with one of the corpus's insertions
    HOSTED = "hosted"  # a real procedure with several of our wordings
    PLAIN = "plain"  # a few steps of our own


@dataclass(frozen=True)
class Insertion:
    """Lines that were written into a procedure."""

    kind: str
    scenario: str
    first: int
    last: int


@dataclass
class Example:
    """One text and what is known about it."""

    text: str
    origin: Origin
    fold: int  # the same for a whole repository
    labels: dict[str, Any] = field(default_factory=dict)  # as the corpus has them
    insertions: list[Insertion] = field(default_factory=list)

    @property
    def is_real(self) -> bool:
        """Then a scenario with no label cannot arise. Otherwise nothing is known of it."""
        return self.origin in (Origin.RANDOM, Origin.SEARCHED)


def load_examples(corpus: Path) -> list[Example]:
    """From half a alone. Half b is kept for the figures."""
    with lzma.open(corpus, "rt", encoding="utf-8") as lines:
        entries = [entry for entry in map(json.loads, lines) if entry["half"] == "a"]
    examples = []
    for entry in entries:
        examples.append(Example(entry["text"], Origin(entry["sample"]), _fold(entry), entry["labels"]))
        examples += [_edited(entry, [edit], Origin.EDIT) for edit in entry["edits"]]
    chance = random.Random(SEED)
    fixtures = default_settings().fixtures
    wordings = {fixture.id: _load(f"wordings/{fixture.id}.yaml") for fixture in fixtures}
    for fixture in fixtures:
        own = wordings[fixture.id]
        own["fixes"] += [fixture.suggestion.replace("{name}", name) for name in ("worker", "`jq` tool", "scout")]
        examples += _hosted(fixture.id, own, entries, chance)
        others = [text for name, some in wordings.items() if name != fixture.id for text in some["fixes"]]
        for number, procedure in enumerate(_load(f"procedures/{fixture.id}.yaml")):
            examples += _plain(fixture.id, procedure, number % FOLDS, others, chance)
    return examples


def _load(name: str) -> Any:
    return yaml.safe_load((_HERE / name).read_text(encoding="utf-8"))


def _fold(entry: dict[str, Any]) -> int:
    return crc32(entry["repo"].encode()) % FOLDS


def _edited(entry: dict[str, Any], edits: list[dict[str, Any]], origin: Origin) -> Example:
    lines, insertions = entry["text"].split("\n"), []
    added = 0
    for edit in sorted(edits, key=lambda edit: edit["after"]):
        new, position = edit["text"].split("\n"), edit["after"] + added
        lines[position:position] = new
        insertions.append(Insertion(edit["kind"], edit["scenario"], position + 1, position + len(new)))
        added += len(new)
    verdict: dict[str, Any] = {
        "verdict": "gap" if edits[0]["kind"] == DECOY else "handled",
        "sites": [],
        "handlers": [],
    }
    return Example(
        "\n".join(lines),
        origin,
        _fold(entry),
        {edits[0]["scenario"]: verdict} if origin is Origin.EDIT else {},
        insertions,
    )


def _hosted(
    scenario: str, wordings: dict[str, list[str]], entries: list[dict[str, Any]], chance: random.Random
) -> Iterator[Example]:
    """Each wording as a paragraph of a real procedure in which the fault can arise, so that it has real neighbours."""
    hosts = [entry for entry in entries if scenario in entry["labels"]]
    items = [(kind, text) for key, kind in (*_KINDS.items(), ("sites", SITE)) for text in wordings[key]]
    chance.shuffle(items)
    for first in range(0, len(items), _WORDINGS_IN_A_HOST):
        host = chance.choice(hosts or entries)
        places = _paragraph_ends(host["text"])
        edits = [
            {"kind": kind, "scenario": scenario, "text": f"\n{text}\n", "after": chance.choice(places)}
            for kind, text in items[first : first + _WORDINGS_IN_A_HOST]
        ]
        yield _edited(host, edits, Origin.HOSTED)


def _paragraph_ends(text: str) -> list[int]:
    lines, ends, is_fenced = text.split("\n"), [], False
    for number, line in enumerate(lines):
        is_fenced ^= line.lstrip().startswith("```")
        if not line.strip() and not is_fenced and number > len(lines) // 4:
            ends.append(number)
    return ends or [len(lines)]


def _plain(
    scenario: str, procedure: dict[str, Any], fold: int, unrelated: list[str], chance: random.Random
) -> Iterator[Example]:
    """A short procedure as it is, without its sites, and with each insertion. The corpus has few that are so short."""
    steps, sites = procedure["steps"], procedure["sites"]
    yield _written(scenario, procedure["title"], steps, sites, None, fold, chance)
    if len(rest := [step for number, step in enumerate(steps, 1) if number not in sites]) > 1:
        yield _written(scenario, procedure["title"], rest, [], None, fold, chance)
    insertions = [(kind, text) for key, kind in _KINDS.items() for text in procedure[key]]
    for insertion in (*insertions, (DECOY, chance.choice(unrelated))):
        yield _written(scenario, procedure["title"], steps, sites, insertion, fold, chance)


def _written(
    scenario: str,
    title: str,
    steps: list[str],
    sites: list[int],
    insertion: tuple[str, str] | None,
    fold: int,
    chance: random.Random,
) -> Example:
    """As a list or under headings, with the insertion after a site or at the end."""
    has_headings = chance.random() < 0.3
    after = chance.choice([*sites, len(steps)])
    lines, site_lines, insertions = [f"# {title}", ""], [], []
    for number, step in enumerate(steps, 1):
        text = " ".join(step.split())
        lines += [f"## Step {number}", "", text] if has_headings else [f"{number}. {text}"]
        site_lines += [[len(lines), len(lines)]] * (number in sites)
        lines.append("")
        if insertion and number == after:
            indent = "" if has_headings or number == len(steps) else "   "
            new = [indent + line for line in insertion[1].split("\n")]
            insertions.append(Insertion(insertion[0], scenario, len(lines) + 1, len(lines) + len(new)))
            lines += [*new, ""]
    verdict = "not-applicable" if not sites else "handled" if insertion and insertion[0] != DECOY else "gap"
    label = {"verdict": verdict, "sites": site_lines, "handlers": []}
    return Example("\n".join(lines), Origin.PLAIN, fold, {scenario: label}, insertions)
