"""Tuning the reranker's weights on lists of candidates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Bool, Float
from scipy.optimize import minimize

from oov_jax.osm.reranker import FEATURES

PARSER_ALONE = np.eye(len(FEATURES))[0]

_PENALTY = 10.0


class Judged(NamedTuple):
    features: Float[np.ndarray, "candidates features"]
    is_right: Bool[np.ndarray, " candidates"]


def tune(lists: Sequence[Judged]) -> Float[np.ndarray, " features"]:
    """Return the weights that make right candidates likeliest, held near `PARSER_ALONE`."""
    useful = [each for each in lists if each.is_right.any() and not each.is_right.all()]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        gradient = _PENALTY * (weights - PARSER_ALONE)
        total = gradient @ (weights - PARSER_ALONE) / 2
        for rows, is_right in useful:
            for sign, own in (1, rows), (-1, rows[is_right]):
                log_sum = np.logaddexp.reduce(own @ weights)
                total += sign * log_sum
                gradient += sign * np.exp(own @ weights - log_sum) @ own
        return total, gradient

    return minimize(loss, PARSER_ALONE, jac=True, method="L-BFGS-B").x


def choices_right(lists: Sequence[Judged], weights: np.ndarray) -> list[bool]:
    return [bool(is_right[np.argmax(rows @ weights)]) for rows, is_right in lists]


def cross_validated(lists: Sequence[Judged], folds: int = 5) -> list[bool]:
    """Say whether each list's choice is right, under weights that were tuned on other lists."""
    right = [False] * len(lists)
    for fold in range(folds):
        weights = tune([each for index, each in enumerate(lists) if index % folds != fold])
        right[fold::folds] = choices_right(lists[fold::folds], weights)
    return right
