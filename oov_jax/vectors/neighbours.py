"""Words that training lacks, and that might be said for one that it has."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from oov_jax.vectors.source import Vectors, unit

_DICTIONARY_SIZE = 40_000
_CANDIDATES = 16
_TEMPERATURE = 0.1
_STRANGERS = 400


class Neighbours(NamedTuple):
    near: dict[str, tuple[list[str], list[float]]]
    """For each word, its neighbours and their weights."""
    strangers: list[str]
    """Words that are near none in particular."""


def find_neighbours(words: Sequence[str], vectors: Vectors, rng: np.random.Generator) -> Neighbours:
    """The embedding table proposes, and the full model weighs."""
    transformer, known = vectors.transformer, set(words)
    others = [w for w in transformer.dictionary if len(w) > 2 and w not in known][:_DICTIONARY_SIZE]
    table = transformer.rough([[transformer.dictionary[word]] for word in others])
    mean = table.mean(0)
    table = unit(table - mean)
    count = min(_CANDIDATES, len(others) - 1)
    proposed = np.array(
        [
            np.argpartition(-table @ (vector - mean), count)[:count]
            for vector in transformer.rough([transformer.split(word) for word in words])
        ]
    )
    distinct, places = np.unique(proposed, return_inverse=True)
    likeness = vectors([others[i] for i in distinct]) @ vectors(words).T
    # A candidate counts for less where it is nearer to another word, as an antonym often is.
    weights = softmax(likeness / _TEMPERATURE, axis=1) * np.exp(likeness / (2 * _TEMPERATURE))
    near = {
        word: ([others[i] for i in distinct[own]], weights[own, column].tolist())
        for column, (word, own) in enumerate(zip(words, places.reshape(-1, count), strict=True))
    }
    return Neighbours(near, rng.choice(others, _STRANGERS).tolist())
