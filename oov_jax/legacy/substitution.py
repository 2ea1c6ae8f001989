"""Which known word an unknown stretch stands for: one that is like it, and that fits there."""

from collections.abc import Callable, Container, Iterable, Sequence
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from jaxtyping import Float
from scipy.special import softmax

from oov_jax.legacy.bigrams import Bigrams

_MAX_STRETCHES, _LONGEST = 2, 3
KEPT = 3
# A substitute's score: its bigram log-probability, its cosine, and a cost for each known word lost.
FIT, _LIKENESS, _SWALLOWED = 0.7, 18.0, 6.0
AS_FILLER = 0.25
"""The cosine that leaving a word out counts as."""


class Substitute(NamedTuple):
    start: int
    end: int
    word: str
    """Empty where the stretch is taken for filler."""


class Guess(NamedTuple):
    """A query with known words for its unknown ones."""

    words: list[str]
    share: float


def likeliest(scored: Iterable[tuple[float, list[str]]]) -> list[Guess]:
    """The best few wordings by their scores, with shares that sum to one."""
    best = sorted(scored, reverse=True)[:KEPT]
    shares = softmax([score for score, _ in best]).tolist() if best else []
    return [Guess(words, share) for (_, words), share in zip(best, shares, strict=True)]


class Substituter:
    def __init__(
        self,
        bigrams: Bigrams,
        arguments: Container[str],
        vectors: Callable[[Sequence[str]], Float[np.ndarray, "words size"]],
    ) -> None:
        self._bigrams, self._arguments, self._vectors = bigrams, arguments, vectors
        self._known = vectors(bigrams.words[1:])

    def guesses(
        self, queries: Sequence[Sequence[str]], unknown: Sequence[Container[str]]
    ) -> list[list[Guess]]:
        """For each query. None where it has too many unknown stretches, or too long a one."""
        extents = list(map(self._extents, queries, unknown))
        texts = sorted(
            {
                " ".join(words[start:end])
                for words, own in zip(queries, extents, strict=True)
                for stretch in own
                for start, end in stretch
            }
        )
        likeness = dict(zip(texts, self._vectors(texts) @ self._known.T, strict=True))
        guesses = []
        for words, own in zip(queries, extents, strict=True):
            options = [self._options(words, stretch, likeness) for stretch in own]
            scored = [
                (sum(scores), _substituted(words, substitutes))
                for choice in (product(*options) if options else ())
                for substitutes, scores in [zip(*choice, strict=True)]
                if len(substitutes) < 2 or substitutes[0].end <= substitutes[1].start
            ]
            guesses.append(likeliest(scored))
        return guesses

    def _extents(
        self, words: Sequence[str], unknown: Container[str]
    ) -> list[list[tuple[int, int]]]:
        """Each stretch of unknown words, alone and with the known word on either side."""
        runs = groupby(range(len(words)), key=lambda place: words[place] in unknown)
        stretches: list[list[int]] = []
        for places in (list(run) for is_unknown, run in runs if is_unknown):
            if stretches and words[stretches[-1][1] : places[0]] == ["of"]:
                stretches[-1][1] = places[-1] + 1
            else:
                stretches.append([places[0], places[-1] + 1])
        if len(stretches) > _MAX_STRETCHES or any(b - a > _LONGEST for a, b in stretches):
            return []
        return [
            [
                (first, last)
                for first, last in ((start, end), (start - 1, end), (start, end + 1))
                if first >= 0 and last <= len(words)
                if not any(word in self._arguments for word in words[first:last])
            ]
            for start, end in stretches
        ]

    def _options(
        self, words: Sequence[str], extents: list[tuple[int, int]], likeness: dict[str, np.ndarray]
    ) -> list[tuple[Substitute, float]]:
        bigrams = self._bigrams
        ids, follows = bigrams.framed(words), bigrams.follows
        links = follows[ids[:-1], ids[1:]]
        options = []
        for start, end in extents:
            before, after = ids[start], ids[end + 1]
            kept = links[:start].sum() + links[end + 1 :].sum()
            swallowed = end - start - (extents[0][1] - extents[0][0])
            fit = follows[before, :-1] + follows[:-1, after]
            like = np.append(AS_FILLER, likeness[" ".join(words[start:end])])
            scores = np.where(bigrams.is_plain, FIT * (kept + fit) + _LIKENESS * like, -np.inf)
            if not swallowed:
                scores[0] = FIT * (kept + follows[before, after]) + _LIKENESS * like[0]
            options += [
                (
                    Substitute(start, end, bigrams.words[i]),
                    float(scores[i]) - _SWALLOWED * swallowed,
                )
                for i in np.argsort(-scores)[:KEPT]
            ]
        return sorted(options, key=lambda option: -option[1])[:KEPT]


def _substituted(words: Sequence[str], substitutes: Sequence[Substitute]) -> list[str]:
    words = list(words)
    for start, end, word in reversed(substitutes):
        words[start:end] = word.split()
    return words
