"""The model as feature functions beside a parser's own score, and the tuning of their weights."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from etils import epath
from jaxtyping import Bool, Float

from oov_jax.files import replacing
from oov_jax.osm.derivation import Counts
from oov_jax.osm.links import SentencePair
from oov_jax.osm.operation_model import OperationModel, reading

FEATURES = ("parser", "operations", *Counts._fields)
WEIGHTS_FILE = "weights.json"
PARSER_ALONE = np.eye(len(FEATURES))[0]
TUNED = np.array([0.6, 0.07, 0.5, 0.16, -0.06, -0.68])
"""On dev queries and training folds, by benchmarks/osm_reranking.py."""

_PENALTY = 10.0


class Options(NamedTuple):
    """A query's candidates, best first by the parser."""

    pairs: list[SentencePair]
    log_probs: Float[np.ndarray, " candidates"]


class Judged(NamedTuple):
    features: Float[np.ndarray, "candidates features"]
    is_right: Bool[np.ndarray, " candidates"]


def features(model: OperationModel, lists: Sequence[Options]) -> list[np.ndarray]:
    """For each list, a row of `FEATURES` a candidate. Logarithms are natural.

    Each Insert Gap counts, since `TUNED` and the weights in stored runs were tuned on that.
    """
    scores = model.score([pair for options in lists for pair in options.pairs], each_gap=True)
    rows = ([score.log_prob * np.log(10), *score.counts] for score in scores)
    return [np.array([[own, *next(rows)] for own in options.log_probs]) for options in lists]


def tune(lists: Sequence[Judged]) -> Float[np.ndarray, " features"]:
    """The log-linear weights that make right candidates likeliest, held near `PARSER_ALONE`."""
    from scipy.optimize import minimize  # slow to import, and parsing does without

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
    """Whether each list's choice is right, under weights that were tuned on other lists."""
    right = [False] * len(lists)
    for fold in range(folds):
        weights = tune([each for index, each in enumerate(lists) if index % folds != fold])
        right[fold::folds] = choices_right(lists[fold::folds], weights)
    return right


@dataclass(frozen=True, eq=False)
class Reranker:
    model: OperationModel
    weights: Float[np.ndarray, " features"]

    def rescore(self, lists: Sequence[Options]) -> list[np.ndarray]:
        """New log-probabilities: the share that the parser gave each list, dealt out anew."""
        scores = (rows @ self.weights for rows in features(self.model, lists))
        return [
            own - np.logaddexp.reduce(own) + np.logaddexp.reduce(options.log_probs)
            for own, options in zip(scores, lists, strict=True)
        ]

    def save(self, folder: epath.Path) -> None:
        self.model.save(folder)
        with replacing(folder / WEIGHTS_FILE) as file:
            json.dump(dict(zip(FEATURES, self.weights.tolist(), strict=True)), file, indent=2)

    @classmethod
    def load(cls, folder: epath.Path) -> Self:
        with reading(folder / WEIGHTS_FILE) as file:
            named = json.load(file)
            weights = np.asarray_chkfinite([float(named[name]) for name in FEATURES])
        return cls(OperationModel.load(folder), weights)
