"""Fit boosted trees with LightGBM, and store them as arrays of whole numbers."""

import math
from typing import Any

import lightgbm
import numpy as np
from numpy.typing import NDArray

from forwardtest.reading.trained.evidence import Table
from forwardtest.reading.trained.model import Forest
from training.examples import SEED


def fit_forest(
    table: Table, labels: NDArray[Any], importance: NDArray[Any], trees: int, depth: int, smallest_leaf: int
) -> Forest:
    options = {
        "objective": "binary",
        "learning_rate": 7 / trees,
        "max_depth": depth,
        "num_leaves": 2**depth * 3 // 4,
        "min_data_in_leaf": smallest_leaf,
        "feature_fraction": 0.6,
        "lambda_l2": 10,
        "max_bin": 63,
        "seed": SEED,
        "deterministic": True,
        "force_row_wise": True,
        "verbosity": -1,
    }
    booster = lightgbm.train(options, lightgbm.Dataset(table.astype(np.float32), labels, weight=importance), trees)
    nodes: list[list[int]] = []
    roots = [_add_node(tree["tree_structure"], nodes) for tree in booster.dump_model()["tree_info"]]
    return Forest(np.array(roots, np.int32), *np.array(nodes, np.int32).T)


def _add_node(node: dict[str, Any], nodes: list[list[int]]) -> int:
    """Append its column, threshold, left, right and value, and those of the nodes below it. Returns its position."""
    position = len(nodes)
    nodes.append([0, 0, position, position, round(10_000 * node.get("leaf_value", 0))])
    if "split_feature" in node:
        children = [_add_node(node[side], nodes) for side in ("left_child", "right_child")]
        nodes[position][:4] = node["split_feature"], math.floor(node["threshold"]), *children
    return position
