"""Read each example with the rules reader, and line its labels up with its passages."""

from dataclasses import dataclass
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from forwardtest.documents.markdown import parse_document
from forwardtest.documents.model import Passage
from forwardtest.reading.rules.annotate import annotate
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.trained import tables
from forwardtest.reading.trained.evidence import Evidence, gather
from forwardtest.settings import default_settings
from forwardtest.sources.files import Source
from training.examples import DECOY, SITE, UNSAFE, Example, Origin

UNKNOWN = -1  # a label that is neither yes nor no
SCENARIOS = [fixture.id for fixture in default_settings().fixtures]
Labels = NDArray[np.int8]


@dataclass
class Labelled:
    """An example's evidence and labels. Tables have a row for each passage, and a column for each scenario."""

    example: Example
    evidence: Evidence
    sites: Labels
    handlers: Labels
    general: Labels  # see `tables.PassageScores`

    @property
    def passage_labels(self) -> Labels:
        return np.hstack([self.sites, self.handlers, self.general])

    def verdict(self, scenario: str) -> str:
        default = "not-applicable" if self.example.is_real else "unclear"
        return str(self.example.labels.get(scenario, {}).get("verdict", default))


def label_all(examples: list[Example]) -> list[Labelled]:
    with Pool() as pool:
        return [one for one in pool.map(_label, examples, chunksize=20) if one]


def _label(example: Example) -> Labelled | None:
    settings = default_settings()
    file = ParsedFile(parse_document(Source(Path("SKILL.md"), "SKILL.md", b"", example.text)), settings.lexicon)
    passages = file.document.passages
    if not passages or not file.is_english:
        return None
    evidence = gather(file, annotate(file, settings.fixtures), settings.fixtures)
    default = 0 if example.is_real else UNKNOWN
    sites, handlers = (np.full((len(passages), len(SCENARIOS)), default, np.int8) for _ in range(2))
    general = np.full((len(passages), 4), default, np.int8)
    for scenario, label in example.labels.items() if example.origin is not Origin.EDIT else ():
        column, is_clear = SCENARIOS.index(scenario), label["verdict"] != "unclear"
        for table, key in ((sites, "sites"), (handlers, "handlers")):
            table[:, column] = 0 if is_clear else UNKNOWN
            table[_within(passages, label[key]), column] = 1 if is_clear else UNKNOWN
        if "unsafe" in label:
            general[_within(passages, label["handlers"]), tables.UNSAFE] = UNKNOWN
        if "material" in label:
            general[_within(passages, label["sites"]), tables.MATERIAL] = 1
    for insertion in example.insertions:
        rows, column = _within(passages, [[insertion.first, insertion.last]]), SCENARIOS.index(insertion.scenario)
        if insertion.kind == SITE:
            sites[rows, column], handlers[rows, column] = 1, 0
            continue
        handlers[rows], sites[rows, column] = 0, 0
        handlers[rows, column] = insertion.kind != DECOY
        general[rows, tables.UNSAFE], general[rows, tables.DECOY] = insertion.kind == UNSAFE, insertion.kind == DECOY
    is_known = (handlers != UNKNOWN).all(axis=1) | example.is_real
    general[is_known, tables.ANY_HANDLER] = (handlers[is_known] == 1).any(axis=1)
    return Labelled(example, evidence, sites, handlers, general)


def _within(passages: list[Passage], ranges: list[list[int]]) -> list[int]:
    return [one.index for one in passages if any(one.line <= last and first <= one.end_line for first, last in ranges)]
