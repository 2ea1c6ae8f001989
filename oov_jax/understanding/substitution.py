"""Which known word an unknown stretch stands for: one that is like it, and that fits there."""

from collections import Counter
from collections.abc import Callable, Container, Sequence
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from jaxtyping import Float
from scipy.special import softmax

_MAX_WORDS = 1500
_MAX_STRETCHES = 2
_KEPT = 3
# A substitute's score: its bigram log-probability, its cosine, and a cost for each known word lost.
_FIT, _LIKENESS, _SWALLOWED = 0.7, 18.0, 6.0
_AS_FILLER = 0.25
_NOTHING = ""


class Substitute(NamedTuple):
    start: int
    end: int
    word: str
    """Empty where the stretch is taken for filler."""


Guess = tuple[tuple[Substitute, ...], float]


class Substituter:
    def __init__(
        self,
        queries: Sequence[Sequence[str]],
        arguments: Container[str],
        vectors: Callable[[Sequence[str]], Float[np.ndarray, "words size"]],
    ) -> None:
        counts = Counter(word for query in queries for word in query)
        self._words = [_NOTHING, *(word for word, _ in counts.most_common(_MAX_WORDS))]
        self._ids = {word: number for number, word in enumerate(self._words)}
        self._arguments, self._vectors = arguments, vectors
        self._known = vectors(self._words[1:])
        self._is_plain = np.array([bool(word) and word not in arguments for word in self._words])
        # The last row and column are any other word's. Word 0 is a query's edge.
        pairs = np.zeros((len(self._words) + 1,) * 2, np.float32)
        for query in queries:
            ids = [0, *(self._ids.get(word, -1) for word in query), 0]
            np.add.at(pairs, (ids[:-1], ids[1:]), 1)
        alone = (pairs > 0).sum(0) + 1.0
        kinds = (pairs > 0).sum(1, keepdims=True) + 1.0
        seen = pairs.sum(1, keepdims=True)
        self._follows = np.log((pairs + kinds * alone / alone.sum()) / (seen + kinds))

    def guesses(
        self, queries: Sequence[Sequence[str]], unknown: Sequence[Container[str]]
    ) -> list[list[Guess]]:
        """For each query the likeliest substitutions, with shares that sum to one; or none."""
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
                (substitutes, sum(scores))
                for choice in (product(*options) if options else ())
                for substitutes, scores in [zip(*choice, strict=True)]
                if len(substitutes) < 2 or substitutes[0].end <= substitutes[1].start
            ]
            best = sorted(scored, key=lambda guess: -guess[1])[:_KEPT]
            shares = softmax([score for _, score in best]).tolist() if best else []
            guesses.append([(each, share) for (each, _), share in zip(best, shares, strict=True)])
        return guesses

    def strangeness(self, unknown: Sequence[Sequence[str]]) -> list[float]:
        """For each query, how far its oddest unknown word lies from every known one."""
        words = sorted({word for own in unknown for word in own})
        nearest = (self._vectors(words) @ self._known.T).max(1).tolist()
        distance = {word: 1 - cosine for word, cosine in zip(words, nearest, strict=True)}
        return [max(map(distance.__getitem__, own), default=0.0) for own in unknown]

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
        return [
            [
                (first, last)
                for first, last in ((start, end), (start - 1, end), (start, end + 1))
                if first >= 0 and last <= len(words)
                if not any(word in self._arguments for word in words[first:last])
            ]
            for start, end in (stretches if len(stretches) <= _MAX_STRETCHES else ())
        ]

    def _options(
        self, words: Sequence[str], extents: list[tuple[int, int]], likeness: dict[str, np.ndarray]
    ) -> list[tuple[Substitute, float]]:
        ids = [0, *(self._ids.get(word, -1) for word in words), 0]
        links = self._follows[ids[:-1], ids[1:]]
        options = []
        for start, end in extents:
            before, after = ids[start], ids[end + 1]
            kept = links[:start].sum() + links[end + 1 :].sum()
            swallowed = end - start - (extents[0][1] - extents[0][0])
            fit = self._follows[before, :-1] + self._follows[:-1, after]
            like = np.append(_AS_FILLER, likeness[" ".join(words[start:end])])
            scores = np.where(self._is_plain, _FIT * (kept + fit) + _LIKENESS * like, -np.inf)
            if not swallowed:
                scores[0] = _FIT * (kept + self._follows[before, after]) + _LIKENESS * like[0]
            options += [
                (Substitute(start, end, self._words[i]), float(scores[i]) - _SWALLOWED * swallowed)
                for i in np.argsort(-scores)[:_KEPT]
            ]
        return sorted(options, key=lambda option: -option[1])[:_KEPT]


def substituted(words: Sequence[str], substitutes: Sequence[Substitute]) -> list[str]:
    words = list(words)
    for start, end, word in reversed(substitutes):
        words[start:end] = word.split()
    return words
