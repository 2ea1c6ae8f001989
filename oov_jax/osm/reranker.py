"""The model as weighted feature functions beside a parser's own score."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from etils import epath
from jaxtyping import Float

from oov_jax.files import replacing
from oov_jax.osm.derivation import Counts
from oov_jax.osm.links import SentencePair
from oov_jax.osm.operation_model import OperationModel, open_stored

FEATURES = ("parser", "operations", *Counts._fields)
NEAR_CERTAIN = 0.95
"""A parse that is this likely is not reranked."""
WEIGHTS_FILE = "weights.json"
TUNED = np.array([0.6, 0.07, 0.5, 0.16, -0.06, -0.68])
"""Weights that were tuned on dev queries and training folds, by benchmarks/osm_reranking.py."""


class Options(NamedTuple):
    """A query's candidates, best first by the parser."""

    pairs: list[SentencePair]
    log_probs: Float[np.ndarray, " candidates"]


def features(model: OperationModel, lists: Sequence[Options]) -> list[np.ndarray]:
    """Return for each list a row of `FEATURES` a candidate. Logarithms are natural.

    Each Insert Gap counts, since `TUNED` and the weights in stored runs were tuned on that.
    """
    scores = model.score([pair for options in lists for pair in options.pairs], each_gap=True)
    rows = ([score.log_prob * np.log(10), *score.counts] for score in scores)
    return [np.array([[own, *next(rows)] for own in options.log_probs]) for options in lists]


@dataclass(frozen=True, eq=False)
class Reranker:
    model: OperationModel
    weights: Float[np.ndarray, " features"]

    def rescore(self, lists: Sequence[Options]) -> list[np.ndarray]:
        """Return new log-probabilities, whose sum for each list is what the parser gave it."""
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
        with open_stored(folder / WEIGHTS_FILE) as file:
            named = json.load(file)
            weights = np.asarray_chkfinite([float(named[name]) for name in FEATURES])
        return cls(OperationModel.load(folder), weights)
