"""The training queries that a run remembers: how near they are to a query, and what they meant."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float
from scipy.special import softmax

from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.paper.reranking import Votes

_NEAREST = 8
_SAMPLED = 256
_TEMPERATURE = 0.04
_LEAST_NEARNESS_AT = {30: 0.45, 400: 0.7}
"""By the number of training queries, since few cover little: as a share of their own nearness."""


class Recalled(NamedTuple):
    votes: Votes
    """From the nearest training queries that have the same argument tokens."""
    is_in_scope: bool
    """Whether any training query is near enough."""


class Memory:
    def __init__(self, arrays: Mapping[str, np.ndarray], vocabulary: Vocabulary) -> None:
        self.sentences = np.asarray(arrays["sentences"], np.float32)
        self.senses = np.asarray(arrays["senses"], np.float32)
        self.pieces = [tuple(filter(None, row)) for row in arrays["pieces"].tolist()]
        self._tokens = frozenset(vocabulary.arguments)
        self.ids = [list(filter(None, row)) for row in arrays["words"].tolist()]
        self.queries = [[vocabulary.words[i] for i in row] for row in self.ids]
        self._rows: dict[frozenset[str], list[int]] = {}
        for row, words in enumerate(self.queries):
            self._rows.setdefault(self._tokens.intersection(words), []).append(row)
        likeness = self.sentences[:_SAMPLED] @ self.sentences.T
        np.fill_diagonal(likeness, 0)
        counts, shares = zip(*_LEAST_NEARNESS_AT.items(), strict=True)
        share = np.interp(np.log(len(self.ids)), np.log(counts), shares)
        self._least_nearness = share * np.median(likeness.max(1))

    def recall(
        self, queries: Sequence[Sequence[str]], sentences: Float[np.ndarray, "queries size"]
    ) -> list[Recalled]:
        recalled = []
        for words, likeness in zip(queries, sentences @ self.sentences.T, strict=True):
            votes: Votes = {}
            if rows := self._rows.get(self._tokens.intersection(words)):
                nearest = np.take(rows, np.argsort(-likeness[rows])[:_NEAREST])
                shares = softmax(likeness[nearest] / _TEMPERATURE).tolist()
                for row, share in zip(nearest, shares, strict=True):
                    votes[self.pieces[row]] = votes.get(self.pieces[row], 0) + share
            recalled.append(Recalled(votes, bool(likeness.max() >= self._least_nearness)))
        return recalled
