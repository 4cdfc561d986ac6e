"""The three stages of the model. Each is fitted on scores from repositories that the stage before it had not seen."""

from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing import Pool
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import vstack

from forwardtest.reading.trained import tables
from forwardtest.reading.trained.evidence import Table
from forwardtest.reading.trained.model import JUDGES, Forest, Judge, Linear, rows_of
from training.examples import DECOY, FOLDS, SEED, Origin
from training.labelling import SCENARIOS, UNKNOWN, Labelled
from training.linear import as_matrix, fit_judge, fit_logistic, fit_ridge, quantized
from training.trees import fit_forest

_RANGE_IMPORTANCE, _DECOY_IMPORTANCE = 7, 6
_FREEDOM = 0.25
_MOST_FEATURES = 90_000
_SHARE_OF_BLANKS = 0.35  # of the passages with no label at all, which are most of them
# How much a row counts, by its origin. Our own wordings are many, and easier than real text.
_IMPORTANCE = {Origin.RANDOM: 1, Origin.SEARCHED: 0.7, Origin.EDIT: 1, Origin.HOSTED: 0.5, Origin.PLAIN: 0.3}


@dataclass
class Scored:
    """An example, with the scores of models that were fitted without its repository."""

    labelled: Labelled
    linear: tables.PassageScores
    whole: Table
    found: tables.Candidates
    passages: dict[str, Table]  # the trees' scores as a site, a handler and an unsafe one
    file: dict[str, Table]  # the trees' scores for each scenario


def known_features(data: list[Labelled]) -> NDArray[np.uint32]:
    """Those in the most texts. A feature that only a few texts have would learn those texts."""
    seen = []
    for one in data:
        sizes = np.diff(np.append(one.evidence.starts, len(one.evidence.features)))
        is_labelled = (one.handlers != UNKNOWN).any(axis=1)
        is_positive = (one.passage_labels == 1).any(axis=1)
        # Features of sites and handlers count twice, since they are what the weights are for.
        seen += [np.unique(one.evidence.features[np.repeat(rows, sizes)]) for rows in (is_labelled, is_positive)]
    features, counts = np.unique(np.concatenate(seen), return_counts=True)
    return np.sort(features[np.argsort(-counts, kind="stable")[:_MOST_FEATURES]])


def fit_passage_models(data: list[Labelled], known: NDArray[np.uint32]) -> list[tuple[Any, Any]]:
    """The weights and biases for each fold, fitted without it."""
    chance = np.random.default_rng(SEED)
    matrices, labels, importance, folds = [], [], [], []
    for one in data:
        own = one.passage_labels
        is_blank = one.example.is_real & ~(own == 1).any(axis=1)
        is_kept = (own != UNKNOWN).any(axis=1) & ~(is_blank & (chance.random(len(own)) > _SHARE_OF_BLANKS))
        matrices.append(as_matrix(rows_of(one.evidence.features, known), one.evidence.starts, len(known))[is_kept])
        labels.append(own[is_kept])
        importance.append(
            (_importance(own) * _decoy_importance(one))[is_kept] * np.float32(_IMPORTANCE[one.example.origin])
        )
        folds += [one.example.fold] * int(is_kept.sum())
    matrix, wanted = vstack(matrices, format="csr"), (np.vstack(labels) == 1).astype(np.float32)
    weight = np.vstack(importance)
    others = [np.array(folds) != fold for fold in range(FOLDS)]
    return _each(fit_logistic, [(matrix[rows], wanted[rows], weight[rows], 0.5, 1.0, 4, 1000) for rows in others])


def _importance(labels: NDArray[np.int8]) -> NDArray[np.float32]:
    """A labelled range of many passages says little about each, so they share its weight."""
    importance: NDArray[np.float32] = (labels == 0).astype(np.float32)
    for column in np.flatnonzero((labels == 1).any(axis=0)):
        is_positive = labels[:, column] == 1
        ranges = np.cumsum(~is_positive)[is_positive]
        importance[is_positive, column] = _RANGE_IMPORTANCE / np.bincount(ranges)[ranges] ** 0.8
    return importance


def _decoy_importance(one: Labelled) -> NDArray[np.float32]:
    """A decoy is a rare and telling kind of blank."""
    return np.where(one.general[:, tables.DECOY, None] == 1, np.float32(_DECOY_IMPORTANCE), np.float32(1))


def fit_file_models(data: list[Labelled], known: NDArray[np.uint32]) -> list[tuple[Any, Any]]:
    """For each scenario: whether it can arise in a file, is handled there, and leaves a material gap."""
    real = [one for one in data if one.example.is_real]
    start = np.zeros(1, np.int64)
    matrix = vstack(
        [as_matrix(np.unique(rows_of(one.evidence.features, known)), start, len(known)) for one in real], format="csr"
    )
    verdicts = np.array([[one.verdict(scenario) for scenario in SCENARIOS] for one in real])
    material = [["material" in one.example.labels.get(scenario, ()) for scenario in SCENARIOS] for one in real]
    wanted = np.hstack([verdicts != "not-applicable", verdicts == "handled", material]).astype(np.float32)
    wanted[np.tile(verdicts == "unclear", 3)] /= 2
    others = [np.array([one.example.fold != fold for one in real]) for fold in range(FOLDS)]
    return [fit_ridge(matrix[rows], wanted[rows], 0.6) for rows in others]


def _each(fit: Callable[..., Any], arguments: list[tuple[Any, ...]]) -> list[Any]:
    with Pool() as pool:
        return pool.starmap(fit, arguments, chunksize=1)


def averaged(models: list[tuple[Any, Any]]) -> Linear:
    return quantized(*(np.mean(part, axis=0) for part in zip(*models, strict=True)))


def score_linearly(
    data: list[Labelled], known: NDArray[np.uint32], passages: list[Linear], files: list[Linear]
) -> list[Scored]:
    scored = []
    for one in data:
        evidence, fold = one.evidence, one.example.fold
        rows = rows_of(evidence.features, known)
        linear = tables.PassageScores.split(passages[fold].scores(rows, evidence.starts), len(SCENARIOS))
        whole = files[fold].scores(np.unique(rows), np.zeros(1, np.int64))[0]
        about = {*one.example.labels, *(insertion.scenario for insertion in one.example.insertions)}
        is_wanted = np.array([one.example.is_real or scenario in about for scenario in SCENARIOS])
        scored.append(Scored(one, linear, whole, tables.candidates(evidence, linear, is_wanted), {}, {}))
    return scored


def fit_passage_forests(scored: list[Scored]) -> dict[str, Forest]:
    def labels(one: Scored, name: str) -> NDArray[np.int8]:
        labelled, at = one.labelled, (one.found.passages, one.found.scenarios)
        if name == "unsafe":
            return np.where(labelled.handlers[at] == 1, labelled.general[at[0], tables.UNSAFE], UNKNOWN)
        return (labelled.sites if name == "site" else labelled.handlers)[at]

    forests = {}
    importance = [
        _IMPORTANCE[one.labelled.example.origin] * _decoy_importance(one.labelled)[one.found.passages, 0]
        for one in scored
    ]
    for name, shape in (("site", (50, 5, 60)), ("handler", (60, 6, 40)), ("unsafe", (40, 4, 30))):
        wanted = [labels(one, name) for one in scored]
        forests[name], scores = _cross_fit(scored, [one.found.table for one in scored], wanted, importance, shape)
        for one, own in zip(scored, scores, strict=True):
            one.passages[name] = tables.spread(one.found, own, one.labelled.evidence)
    return forests


def fit_judges(scored: list[Scored]) -> dict[str, Judge]:
    def label(one: Labelled, scenario: str, name: str) -> int:
        verdict = one.verdict(scenario)
        if name == "applies":
            return UNKNOWN if verdict == "unclear" else verdict != "not-applicable"
        if name == "handled":
            return {"handled": 1, "gap": 0}.get(verdict, UNKNOWN)
        is_material = "material" in one.example.labels.get(scenario, ())
        return is_material if one.example.is_real and verdict == "gap" else UNKNOWN

    rows = [
        tables.file_table(one.labelled.evidence, one.linear, one.passages["site"], one.passages["handler"], one.whole)
        for one in scored
    ]
    table, scenarios = np.vstack(rows), np.tile(np.arange(len(SCENARIOS)), len(scored))
    importance = np.repeat([_file_importance(one.labelled) for one in scored], len(SCENARIOS))
    folds = np.repeat([one.labelled.example.fold for one in scored], len(SCENARIOS))
    judges = {}
    for name in JUDGES:
        wanted = np.array([label(one.labelled, scenario, name) for one in scored for scenario in SCENARIOS])
        used = [(wanted != UNKNOWN) & (folds != fold) for fold in range(FOLDS + 1)]  # the last leaves out nothing
        *others, judges[name] = _each(
            fit_judge, [(table[some], scenarios[some], wanted[some], importance[some], _FREEDOM) for some in used]
        )
        for one, own in zip(scored, rows, strict=True):
            one.file[name] = others[one.labelled.example.fold].scores(own)
    return judges


def _file_importance(one: Labelled) -> float:
    """Edits repeat their procedure, and two in three are handlers, which real text would not bear out."""
    if one.example.origin is Origin.EDIT:
        return 0.6 if one.example.insertions[0].kind == DECOY else 0.1
    return _IMPORTANCE[one.example.origin]


def _cross_fit(
    scored: list[Scored], rows: list[Table], labels: list[Any], weights: list[Any], shape: tuple[int, int, int]
) -> tuple[Forest, list[Table]]:
    """A forest fitted on all the rows, and each example's scores from one that was fitted without its fold."""
    sizes = [len(own) for own in rows]
    importance = np.concatenate(weights)
    folds = np.repeat([one.labelled.example.fold for one in scored], sizes)
    table, wanted = np.vstack(rows), np.concatenate(labels)
    scores = np.zeros(len(table), np.int32)
    for fold in range(FOLDS):
        used = (wanted != UNKNOWN) & (folds != fold)
        scores[folds == fold] = fit_forest(table[used], wanted[used], importance[used], *shape).scores(
            table[folds == fold]
        )
    used = wanted != UNKNOWN
    return fit_forest(table[used], wanted[used], importance[used], *shape), np.split(scores, np.cumsum(sizes)[:-1])
