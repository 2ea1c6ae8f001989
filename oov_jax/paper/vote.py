"""Beyond the paper: a query with unknown words and its paraphrases vote on the logical form."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from jaxtyping import Float
from scipy.special import softmax

from oov_jax.models.vectors import unit
from oov_jax.osm.ngrams import kneser_ney
from oov_jax.paper.model import LstmModel
from oov_jax.text.arguments import Replaced
from oov_jax.text.entities import Argument

FEATURES = ("is_original", "nearness", "lost_words", "fluency", "log_confidence")
WEIGHTS = np.array([2.37, 4.6, -1.45, 0.61, 1.32])
"""Fitted on dev pairs by benchmarks.claims. They also pick the wordings, so a refit moves them."""
LEAD = 0.2
"""Another form must have this much more of the vote than the original's."""

_NEAREST, _SUBSTITUTIONS = 40, 12
_REACHES = ((0, 0), (1, 0), (0, 1), (2, 0), (0, 2))
"""How many words on each side may go with unknown ones, as in `most massive`."""


class Ballot(NamedTuple):
    """A query's wordings, of which the first is its own."""

    wordings: list[list[str]]
    arguments: Mapping[str, Argument]
    features: Float[np.ndarray, "wordings features_but_confidence"]

    def with_confidences(self, confidences: Sequence[float]) -> Float[np.ndarray, "wordings all"]:
        return np.c_[self.features, np.log(np.maximum(confidences, 1e-3))]


def elect(
    ballot: Ballot, forms: Sequence[object], confidences: Sequence[float]
) -> tuple[int, float]:
    """Return the wording whose form wins, and that form's probability under their mixture."""
    shares = softmax(ballot.with_confidences(confidences) @ WEIGHTS)
    agrees = np.array([[form == other for other in forms] for form in forms])
    votes = agrees @ shares
    winner = votes.argmax() if votes.max() > votes[0] + LEAD else 0
    speaker = 0 if winner == 0 else (agrees[winner] * shares).argmax()
    return int(speaker), round(float(agrees[winner] @ (shares * confidences)), 4)


class Nominator:
    """Adds to the generator's paraphrase those that put one known word for the unknown ones."""

    def __init__(self, generator: LstmModel, known: Sequence[list[str]]) -> None:
        self._generator, self._trigrams = generator, kneser_ney(known, 3)
        words, vectors = generator.trained.vocabulary.words, generator.trained.checkpoint.vectors
        assert vectors is not None
        usable = vectors.any(1) & np.isin(words, self._trigrams.tokens)
        self._words: list[str] = np.array(words)[usable].tolist()
        # All word vectors share a direction, which says nothing of meaning.
        self._center = vectors[usable].mean(0)
        self._vectors = unit(vectors[usable] - self._center)

    def ballots(
        self, queries: Sequence[str], unknown: Sequence[list[str]], given: bool
    ) -> dict[int, Ballot]:
        """Return a ballot, by index, for each query that has words which its parser lacks."""
        generator, ballots = self._generator, {}
        if not (places := [index for index, own in enumerate(unknown) if own]):
            return {}
        assert generator.vectors
        vectors = generator.vectors(new := sorted({word for own in unknown for word in own}))
        cosines = vectors.any(1, keepdims=True) * unit(vectors - self._center) @ self._vectors.T
        rows = dict(zip(new, cosines, strict=True))
        generated = generator.first_parses([queries[index] for index in places], given)
        for index, parse in zip(places, generated, strict=True):
            query = generator.reader.reading(queries[index], given).replaced
            own = {word: rows[word] for word in query.words if word in unknown[index]}
            tokens = {argument: token for token, argument in query.arguments.items()}
            names = {name: tokens[argument] for name, argument in parse.arguments.items()}
            if own and parse.template:
                words = [names.get(word, word) for word in parse.template.split()]
                ballots[index] = self._ballot(query, own, words)
        return ballots

    def _ballot(
        self, query: Replaced, cosines: Mapping[str, np.ndarray], generated: list[str]
    ) -> Ballot:
        nearness = np.mean([*cosines.values()], axis=0)
        text, described = f" {' '.join(query.words)} ", {}
        for old, new in product(_stretches(query, cosines), np.argsort(-nearness)[:_NEAREST]):
            if self._words[new] not in old:
                wording = text.replace(f" {' '.join(old)} ", f" {self._words[new]} ")
                described[wording] = 0, nearness[new], sum(word not in cosines for word in old)
        wordings = [query.words, generated, *map(str.split, described)]
        rows = [(1, 0, 0), self._described(query.words, generated, cosines), *described.values()]
        fluency = self._trigrams.log_probs(wordings)
        features = np.c_[rows, fluency - fluency[0]]
        kept = [0, 1, *2 + np.argsort(-features[2:] @ WEIGHTS[:-1])[:_SUBSTITUTIONS]]
        return Ballot([wordings[each] for each in kept], query.arguments, features[kept])

    def _described(
        self, words: list[str], generated: list[str], cosines: Mapping[str, np.ndarray]
    ) -> tuple[int, float, int]:
        """Describe the generator's paraphrase. Where it was taught a word, it is taken as right."""
        added, lost = Counter(generated) - Counter(words), Counter(words) - Counter(generated)
        columns = [self._words.index(word) for word in added if word in self._words]
        nearness = [
            1 if word in self._generator.known_words else max(row[columns], default=0)
            for word, row in cosines.items()
        ]
        return 0, float(np.mean(nearness)), len(lost.keys() - cosines.keys())


def _stretches(query: Replaced, unknown: Mapping[str, object]) -> Iterator[list[str]]:
    """Yield the first run of unknown words, alone and with neighbours that are no arguments."""
    words = query.words
    runs = groupby(range(len(words)), lambda place: words[place] in unknown)
    places = next(list(run) for is_unknown, run in runs if is_unknown)
    for before, after in _REACHES:
        stretch = words[max(0, places[0] - before) : places[-1] + 1 + after]
        if query.arguments.keys().isdisjoint(stretch):
            yield stretch
