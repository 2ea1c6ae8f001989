"""An n-gram model as sorted arrays, and its estimate by interpolated Kneser-Ney."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int

from oov_jax.errors import OovJaxError

MAX_ORDER = 9
MARKERS = ("<unk>", "<s>", "</s>")
UNKNOWN, BEGIN, END = range(len(MARKERS))

_NEVER = 1e-99  # ARPA's custom for the probability of <s>
_PLAIN_DISCOUNTS = (0.5, 1.0, 1.5)


class Level(NamedTuple):
    """The n-grams of one length. Logarithms are to base 10, as in ARPA."""

    keys: Int[np.ndarray, " ngrams"]
    """Sorted keys: the context's index in the level below, times the tokens, plus the last one."""
    log_probs: Float[np.ndarray, " ngrams"]
    log_backoffs: Float[np.ndarray, " ngrams"]


@dataclass(frozen=True, eq=False)
class NgramModel:
    tokens: Sequence[str]
    """`MARKERS` come first."""
    levels: Sequence[Level]

    @cached_property
    def ids(self) -> dict[str, int]:
        return {token: index for index, token in enumerate(self.tokens)}

    def log_probs(self, sequences: Iterable[Sequence[str]]) -> Float[np.ndarray, " sequences"]:
        """Return the log-probability of each whole sequence, with its end."""
        stream = _stream(sequences, self.ids)
        scores, begins = self.next_log_probs(stream), stream == BEGIN
        return np.bincount(begins.cumsum() - 1, np.where(begins, 0, scores))

    def next_log_probs(self, stream: Int[np.ndarray, " places"]) -> Float[np.ndarray, " places"]:
        """Return each token's log-probability, given those before it since the last `BEGIN`."""
        scores, found = self.levels[0].log_probs[stream], stream
        for lower, level in zip(self.levels, self.levels[1:], strict=False):
            places, keys = _extended(found, stream, len(self.tokens))
            longer = find(level.keys, keys)
            backed_off = scores[places] + lower.log_backoffs[found[places - 1]]
            scores[places] = np.where(longer >= 0, level.log_probs[longer], backed_off)
            found = _spread(longer, places, len(stream))
        return scores


def require_order(order: int) -> None:
    if not 1 <= order <= MAX_ORDER:
        raise OovJaxError(f"the order is {order}: give 1 to {MAX_ORDER}")


def kneser_ney(sequences: Sequence[Sequence[str]], order: int) -> NgramModel:
    """Estimate a model with Chen and Goodman's three discounts, over a uniform base."""
    require_order(order)
    tokens = [*MARKERS, *sorted({token for sequence in sequences for token in sequence})]
    stream = _stream(sequences, {token: index for index, token in enumerate(tokens)})
    levels: list[Level] = []
    lower = np.array([1 / (len(tokens) - 1)])
    for keys, suffixes, counts in _count(stream, len(tokens), order):
        contexts, discounts = keys // len(tokens), _discounts(counts)
        totals = np.bincount(contexts, counts, len(lower))
        freed = np.bincount(contexts, discounts, len(lower))
        backoffs = np.divide(freed, totals, out=np.ones(len(lower)), where=totals > 0)
        lower = (counts - discounts) / totals[contexts] + backoffs[contexts] * lower[suffixes]
        if levels:
            levels[-1].log_backoffs[:] = np.log10(backoffs)
        else:
            lower[BEGIN] = _NEVER
        levels.append(Level(keys, np.log10(lower), np.zeros(len(keys))))
    return NgramModel(tokens, levels)


def find(table: Int[np.ndarray, " entries"], keys: Int[np.ndarray, "*keys"]) -> np.ndarray:
    """Return each key's index in a sorted table that is not empty, or -1."""
    indices = np.minimum(np.searchsorted(table, keys), len(table) - 1)
    return np.where(table[indices] == keys, indices, -1)


class _Counted(NamedTuple):
    keys: Int[np.ndarray, " ngrams"]
    suffixes: Int[np.ndarray, " ngrams"]
    """Where each n-gram stands in the level below, without its first token."""
    counts: Int[np.ndarray, " ngrams"]


def _count(stream: Int[np.ndarray, " places"], size: int, order: int) -> list[_Counted]:
    counts = np.bincount(stream[stream != BEGIN], minlength=size)
    levels, found = [_Counted(np.arange(size), np.zeros(size, int), counts)], stream
    while len(levels) < order:
        places, keys = _extended(found, stream, size)
        if not len(places):
            break
        keys, indices, counts = np.unique(keys, return_inverse=True, return_counts=True)
        suffixes = np.empty(len(keys), int)
        suffixes[indices] = found[places]
        # A shorter n-gram counts the distinct tokens before it. Only one that opens with <s> has
        # none, and keeps its own count.
        before = np.bincount(suffixes, minlength=len(levels[-1].keys))
        np.copyto(levels[-1].counts, before, where=before > 0)
        levels.append(_Counted(keys, suffixes, counts))
        found = _spread(indices, places, len(stream))
    return levels


def _discounts(counts: Int[np.ndarray, " ngrams"]) -> Float[np.ndarray, " ngrams"]:
    seen, times = np.bincount(np.minimum(counts, 5), minlength=5)[1:5], np.arange(1, 4)
    discounts = np.array(_PLAIN_DISCOUNTS)
    if seen.all():  # else the corpus is too small to tell
        estimate = times - (times + 1) * seen[0] / (seen[0] + 2 * seen[1]) * seen[1:] / seen[:-1]
        discounts = estimate if (estimate > 0).all() else discounts
    return np.append(0, discounts)[np.minimum(counts, 3)]


def _stream(sequences: Iterable[Sequence[str]], ids: Mapping[str, int]) -> np.ndarray:
    marked = (token for sequence in sequences for token in ("<s>", *sequence, "</s>"))
    return np.fromiter((ids.get(token, UNKNOWN) for token in marked), int)


def _extended(found: np.ndarray, stream: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the places that follow a known n-gram of their sequence, and the keys there."""
    places = np.flatnonzero((found[:-1] >= 0) & (stream[1:] != BEGIN)) + 1
    return places, found[places - 1] * size + stream[places]


def _spread(indices: np.ndarray, places: np.ndarray, length: int) -> np.ndarray:
    found = np.full(length, -1)
    found[places] = indices
    return found
