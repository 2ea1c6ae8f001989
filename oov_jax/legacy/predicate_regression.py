"""Which predicates a query calls for, by ridge regression from its vectors.

Unlike the LSTM it is linear, so it degrades gently on a query unlike any in training. It knows
nothing of structure, so it only reweighs the parses that others propose.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from jaxtyping import Float
from scipy.special import softmax

from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.forms.merges import Piece
from oov_jax.paper.reranking import Votes

_MAX_TOKENS = 1000
_RIDGE = 0.5
# Added to a parse's log-probability, which by itself favours short ones that ignore words.
_PER_MISMATCH, _PER_TOKEN = -1.25, 0.05
_SMOOTHING = 1e-3


class Expectation:
    def __init__(
        self,
        inputs: Float[np.ndarray, "queries size"],
        templates: Sequence[Sequence[int]],
        pieces: Sequence[Piece],
    ) -> None:
        """From the training queries' vectors, and their templates as indices into `pieces`."""
        self._pieces = pieces
        counts = Counter(token for own in templates for token in self._names(own))
        self._columns = {token: i for i, (token, _) in enumerate(counts.most_common(_MAX_TOKENS))}
        centred, targets = inputs - inputs.mean(0), self._presence(templates)
        gram = centred.T @ centred + _RIDGE * np.eye(centred.shape[1])
        self._weights = np.linalg.solve(gram, centred.T @ targets)
        self._bias = targets.mean(0) - inputs.mean(0) @ self._weights

    def reweighed(
        self, votes: Sequence[Votes], inputs: Float[np.ndarray, "queries size"]
    ) -> list[Votes]:
        """Each query's votes with their total dealt out anew."""
        expected = inputs @ self._weights + self._bias
        return [self._reweighed(*each) for each in zip(votes, expected, strict=True)]

    def _reweighed(self, votes: Votes, expected: Float[np.ndarray, " tokens"]) -> Votes:
        if len(votes) < 2:
            return votes
        before = np.array([*votes.values()])
        mismatch = np.square(self._presence([*votes]) - expected).sum(1)
        lengths = np.array([sum(len(self._pieces[piece]) for piece in own) for own in votes])
        scores = np.log(before + _SMOOTHING) + _PER_MISMATCH * mismatch + _PER_TOKEN * lengths
        return dict(zip(votes, (before.sum() * softmax(scores)).tolist(), strict=True))

    def _names(self, template: Sequence[int]) -> list[str]:
        tokens = dict.fromkeys(token for piece in template for token in self._pieces[piece])
        return [token for token in tokens if token not in DEPTH_CHANGE and token[0] != "$"]

    def _presence(self, templates: Sequence[Sequence[int]]) -> Float[np.ndarray, "count tokens"]:
        """The last column is for all rare tokens."""
        presence = np.zeros((len(templates), len(self._columns) + 1), np.float32)
        for row, own in zip(presence, templates, strict=True):
            row[[self._columns.get(token, -1) for token in self._names(own)]] = 1
        return presence
