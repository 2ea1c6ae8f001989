"""How well a known word fits between two others."""

from collections import Counter
from collections.abc import Container, Sequence

import numpy as np

_MAX_WORDS = 1500
EDGE, OTHER = 0, -1


class Bigrams:
    def __init__(self, queries: Sequence[Sequence[str]], arguments: Container[str]) -> None:
        counts = Counter(word for query in queries for word in query)
        self.words = ["", *(word for word, _ in counts.most_common(_MAX_WORDS))]
        """The first is a query's edge, and as a substitute it is no word at all."""
        self.is_plain = np.array([bool(word) and word not in arguments for word in self.words])
        self._ids = {word: number for number, word in enumerate(self.words)}
        pairs = np.zeros((len(self.words) + 1,) * 2, np.float32)
        for ids in map(self.framed, queries):
            np.add.at(pairs, (ids[:-1], ids[1:]), 1)
        alone = (pairs > 0).sum(0) + 1.0
        kinds = (pairs > 0).sum(1, keepdims=True) + 1.0
        seen = pairs.sum(1, keepdims=True)
        self.follows = np.log((pairs + kinds * alone / alone.sum()) / (seen + kinds))
        """Log-probabilities by (word, next word). The last row and column are `OTHER`'s."""

    def framed(self, words: Sequence[str]) -> list[int]:
        return [EDGE, *(self._ids.get(word, OTHER) for word in words), EDGE]
