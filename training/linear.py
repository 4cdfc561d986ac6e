"""Fit the linear models, and store their weights as whole numbers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from forwardtest.reading.trained.evidence import Table
from forwardtest.reading.trained.model import Judge, Linear
from training.examples import SEED

Floats = NDArray[np.float32]


def as_matrix(rows: NDArray[np.int64], starts: NDArray[np.int64], known: int) -> csr_matrix:
    """A row for each run of features, scaled as `Linear.scores` scales it. The last column is for unknown features."""
    bounds = np.append(starts, len(rows))
    sizes = np.diff(bounds)
    values = np.repeat(1 / np.sqrt(sizes), sizes).astype(np.float32) * (rows < known)
    return csr_matrix((values, rows, bounds), shape=(len(starts), known + 1))


def fit_logistic(
    matrix: csr_matrix, labels: Floats, importance: Floats, rate: float, damping: float, epochs: int, batch: int
) -> tuple[Floats, Floats]:
    """Weights and biases, by Adagrad. `damping` slows rare features, which would learn single examples."""
    chance = np.random.default_rng(SEED)
    share = ((labels * importance).sum(axis=0) + 1) / (importance.sum(axis=0) + 2)
    biases = np.log(share / (1 - share)).astype(np.float32)
    weights = np.zeros((matrix.shape[1], labels.shape[1]), np.float32)
    squares, bias_squares = np.full_like(weights, damping), np.ones_like(biases)
    for _ in range(epochs):
        for rows in np.array_split(chance.permutation(matrix.shape[0]), matrix.shape[0] // batch + 1):
            part = matrix[rows]
            used, columns = np.unique(part.indices, return_inverse=True)
            part = csr_matrix((part.data, columns, part.indptr), shape=(len(rows), len(used)))
            errors = (expit(part @ weights[used] + biases) - labels[rows]) * importance[rows]
            gradient = part.T @ errors
            squares[used] += gradient**2
            weights[used] -= rate * gradient / np.sqrt(squares[used])
            bias_squares += errors.sum(axis=0) ** 2
            biases -= 0.3 * errors.sum(axis=0) / np.sqrt(bias_squares)
    return weights, biases


def quantized(weights: Floats, biases: Floats) -> Linear:
    steps = np.maximum(np.abs(weights).max(axis=0), 1e-6) / 127
    return Linear(
        np.round(weights / steps).astype(np.int8),
        100 * steps.astype(np.float64),
        np.round(100 * biases).astype(np.int32),
    )


def fit_ridge(matrix: csr_matrix, labels: Floats, penalty: float) -> tuple[Floats, Floats]:
    """Weights and biases, scaled to be near a log-odds. With few rows, the dual form is exact and quick."""
    kernel = (matrix @ matrix.T).toarray() + 1
    shares = np.linalg.solve(kernel + penalty * np.eye(len(kernel)), 6 * labels - 3)
    return (matrix.T @ shares).astype(np.float32), shares.sum(axis=0).astype(np.float32)


def fit_judge(
    table: Table, scenarios: NDArray[np.int64], labels: NDArray[Any], importance: NDArray[Any], freedom: float
) -> Judge:
    """The weights are shared by all scenarios. `freedom` is how far each scenario's may stray from them."""
    values = table / 100
    size, width = values.shape
    own_columns = (scenarios[:, None] * width + np.arange(width)).ravel()
    leeway = np.array([1, *[freedom] * (width - 1)])  # the first column is the bias
    own = csr_matrix(((values * leeway).ravel(), own_columns, np.arange(size + 1) * width))
    own.resize(size, (scenarios.max() + 1) * width)
    model = LogisticRegression(C=0.05, fit_intercept=False, solver="liblinear", random_state=SEED)
    weights = model.fit(hstack([csr_matrix(values), own], format="csr"), labels, importance).coef_[0]
    return Judge(np.round(10_000 * (weights[:width] + weights[width:].reshape(-1, width) * leeway)).astype(np.int32))
