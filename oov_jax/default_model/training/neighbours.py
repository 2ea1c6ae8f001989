"""Words that training lacks and that lie near its own, among the transformer's embeddings."""

from random import Random

import numpy as np

from oov_jax.models.vectors import unit
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.english import NEGATIONS

_OF_ONE_LANGUAGE = 100_000
_SYNONYMS, _TRANSLATIONS = (10, 0.45), (50, 0.35)
"""The most neighbours and their least cosine, in a vocabulary of one language and of many."""


class Neighbours:
    """The domain's own words are never drawn, since `smallest` is nearest to `largest`."""

    def __init__(self, network: TrainedNetwork) -> None:
        dictionary, table = network.subwords.dictionary, network.params["subwords"]
        most, least = _TRANSLATIONS if len(table) > _OF_ONE_LANGUAGE else _SYNONYMS
        known = {*network.domain.words, *NEGATIONS}
        own = [dictionary[word] for word in network.domain.words if word in dictionary]
        others = np.array([number for word, number in dictionary.items() if word not in known])
        mean = table.mean(0)
        cosines = unit(table[own] - mean) @ unit(table[others] - mean).T
        # A word counts only for the domain's word that it is nearest to.
        cosines[cosines < np.maximum(cosines.max(0, initial=0), least)] = 0
        nearest = np.argsort(-cosines, 1)[:, :most]
        self._of = {
            subword: others[best[row[best] > 0]].tolist()
            for subword, row, best in zip(own, cosines, nearest, strict=True)
        }

    def draw(self, subword: int, random: Random) -> int:
        return random.choice(self._of.get(subword) or [subword])
