"""Doubtful parses, with the others that the beam found, to choose among again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Float, Int

from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.osm.links import SentencePair
from oov_jax.osm.reranker import NEAR_CERTAIN, Options
from oov_jax.paper.reader import Reader, Reading
from oov_jax.parsing.results import Parse
from oov_jax.search.searcher import Searcher
from oov_jax.search.steps import Found

N_BEST = 5


class Dispute(NamedTuple):
    """A query, with the several parses that the beam found for it."""

    place: int
    """The query's index in its batch."""
    reading: Reading
    pieces: Int[np.ndarray, "parses length"]
    options: Options

    def best(self, scores: Float[np.ndarray, " parses"]) -> Found:
        place = scores.argmax()
        return Found(self.pieces[None, None, place], scores[None, None, place], None, np.zeros(1))


def disputes(
    parses: Sequence[Parse],
    given: bool,
    reader: Reader,
    searcher: Searcher,
    vocabulary: Vocabulary,
    is_doubtful: Callable[[Parse], bool] = lambda parse: parse.confidence < NEAR_CERTAIN,
) -> list[Dispute]:
    places = [place for place, parse in enumerate(parses) if parse.template and is_doubtful(parse)]
    readings, arrays = reader.read([parses[place].query for place in places], given)
    found, disputed = searcher.search(arrays, N_BEST), []
    for place, reading, pieces, scores in zip(places, readings, *found[:2], strict=True):
        if (is_parse := np.exp(scores) > 0).sum() > 1:
            pairs = [as_pair(reading.replaced.words, own, vocabulary) for own in pieces[is_parse]]
            options = Options(pairs, scores[is_parse].astype(float))
            disputed.append(Dispute(place, reading, pieces[is_parse], options))
    return disputed


def as_pair(words: Sequence[str], pieces: Sequence[int], vocabulary: Vocabulary) -> SentencePair:
    return SentencePair(words, " ".join(vocabulary.piece_texts[piece] for piece in pieces).split())
