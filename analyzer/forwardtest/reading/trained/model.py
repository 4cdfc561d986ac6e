"""The trained models, and their file. They add whole numbers, so that every machine gets the same result."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forwardtest.reading.trained.evidence import Evidence, Table
from forwardtest.sources.data import data_path

MODEL_FILE = "rules/trained/reader.npz"
FORESTS, JUDGES = ("site", "handler", "unsafe"), ("applies", "handled", "material")
_MOST_AT_ONCE = 400  # passages or rows, which bounds the memory that a long file takes


@dataclass
class Linear:
    """Linear models over the same features. A score is the sum of its weights over the root of their number."""

    weights: NDArray[np.int8]  # a row for each known feature and a last one of zeros, and a column for each model
    scales: NDArray[np.float64]
    biases: Table

    def scores(self, rows: NDArray[np.int64], starts: NDArray[np.int64]) -> Table:
        """For each run of `rows` that begins at one of `starts`."""
        ends = np.append(starts[1:], len(rows))
        sums = [
            np.add.reduceat(self.weights[rows[some[0] : end]], some - some[0], axis=0, dtype=np.int32)
            for first in range(0, len(starts), _MOST_AT_ONCE)
            for some, end in [(starts[first : first + _MOST_AT_ONCE], ends[first : first + _MOST_AT_ONCE][-1])]
        ]
        # IEEE 754 fixes the result of a product, a quotient and a root to the last bit.
        scaled = np.vstack(sums) * self.scales / np.sqrt(ends - starts)[:, None]
        return np.asarray(np.floor(scaled) + self.biases, np.int32)


@dataclass
class Forest:
    """Boosted decision trees. Each array has an entry for every node of every tree, and a leaf leads to itself."""

    roots: Table
    columns: Table
    thresholds: Table  # a row goes left if its value is no more than this
    lefts: Table
    rights: Table
    values: Table  # in ten-thousandths of a log-odds

    def scores(self, table: Table) -> Table:
        children = np.column_stack([self.lefts, self.rights]).astype(np.intp).ravel()
        parts = [
            self._scores(table[first : first + _MOST_AT_ONCE], children)
            for first in range(0, len(table), _MOST_AT_ONCE)
        ]
        return np.concatenate([np.zeros(0, np.int32), *parts])

    def _scores(self, table: Table, children: NDArray[np.intp]) -> Table:
        nodes = np.tile(self.roots.astype(np.intp), (len(table), 1))
        offsets = np.arange(len(table))[:, None] * table.shape[1]
        while True:
            goes_right = table.take(offsets + self.columns.take(nodes)) > self.thresholds.take(nodes)
            following = children.take(2 * nodes + goes_right)
            if np.array_equal(following, nodes):
                return np.asarray(self.values.take(nodes).sum(axis=1) // 100, np.int32)
            nodes = following


@dataclass
class Judge:
    """A logistic model of one question about a file, with weights of its own for each scenario."""

    weights: Table  # in ten-thousandths: a row for each scenario, and a column for each of `file_table`

    def scores(self, table: Table) -> Table:
        return np.asarray((table.astype(np.int64) * self.weights).sum(axis=1) // 10_000, np.int32)


@dataclass
class Model:
    """Everything that `make model` learns."""

    scenarios: list[str]
    known: NDArray[np.uint32]  # the features that have weights, sorted
    passages: Linear
    files: Linear
    forests: dict[str, Forest]
    judges: dict[str, Judge]
    thresholds: dict[str, Table]  # each has an entry for each scenario

    def linear_scores(self, evidence: Evidence) -> tuple[Table, Table]:
        """Of each passage, and of the whole file."""
        rows = rows_of(evidence.features, self.known)
        distinct = np.unique(rows)
        return self.passages.scores(rows, evidence.starts), self.files.scores(distinct, np.zeros(1, np.int64))[0]

    def save(self, file: Path) -> None:
        parts: dict[str, object] = {"passages": self.passages, "files": self.files, **self.forests, **self.judges}
        arrays = {f"{name}.{key}": array for name, part in parts.items() for key, array in vars(part).items()}
        arrays |= {f"thresholds.{name}": values for name, values in self.thresholds.items()}
        np.savez_compressed(file, scenarios=self.scenarios, known=self.known, **arrays)


def rows_of(features: NDArray[np.uint32], known: NDArray[np.uint32]) -> NDArray[np.int64]:
    """The position of each feature among the known ones, or one past the last."""
    positions = np.searchsorted(known, features)
    return np.where(known[np.minimum(positions, len(known) - 1)] == features, positions, len(known))


@cache
def load_model() -> Model:
    with np.load(data_path(MODEL_FILE), allow_pickle=False) as arrays:

        def part(name: str) -> dict[str, Any]:
            return {key.partition(".")[2]: arrays[key] for key in arrays.files if key.startswith(f"{name}.")}

        return Model(
            scenarios=arrays["scenarios"].tolist(),
            known=arrays["known"],
            passages=Linear(**part("passages")),
            files=Linear(**part("files")),
            forests={name: Forest(**part(name)) for name in FORESTS},
            judges={name: Judge(**part(name)) for name in JUDGES},
            thresholds=part("thresholds"),
        )
