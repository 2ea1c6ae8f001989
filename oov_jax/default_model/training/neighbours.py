"""Words that training lacks and that lie near its own, among the transformer's embeddings."""

from random import Random

import numpy as np

from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.english import NEGATIONS

_NEAREST = 10
_LEAST_COSINE = 0.45
_OF_ONE_LANGUAGE = 50_000
"""A larger vocabulary has more neighbours for a word: its translations."""


class Neighbours:
    """The domain's own words are never drawn, since `smallest` is nearest to `largest`."""

    def __init__(self, network: TrainedNetwork) -> None:
        dictionary, known = network.subwords.dictionary, {*network.domain.words, *NEGATIONS}
        own = [dictionary[word] for word in network.domain.words if word in dictionary]
        others = np.array([number for word, number in dictionary.items() if word not in known])
        table = network.params["subwords"]
        table = (table - table.mean(0)) / np.linalg.norm(
            table - table.mean(0), axis=1, keepdims=True
        )
        cosines = table[own] @ table[others].T
        # A word counts only for the domain's word that it is nearest to.
        cosines[cosines < np.maximum(cosines.max(0, initial=0), _LEAST_COSINE)] = 0
        nearest = np.argsort(-cosines, 1)[:, : _NEAREST * max(1, len(table) // _OF_ONE_LANGUAGE)]
        self._of = {
            subword: others[best[row[best] > 0]].tolist()
            for subword, row, best in zip(own, cosines, nearest, strict=True)
        }

    def draw(self, subword: int, random: Random) -> int:
        return random.choice(self._of.get(subword) or [subword])
