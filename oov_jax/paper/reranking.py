"""Unsure parses, chosen again from the beam with the Operation Sequence Model's features."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oov_jax.osm.links import SentencePair
from oov_jax.osm.reranker import Options
from oov_jax.paper.reader import Reading
from oov_jax.paper.writer import Writer
from oov_jax.parsing.results import Parse
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.search.steps import Found

N_BEST = 5
NEAR_CERTAIN = 0.95

Batches = Sequence[Sequence[str]]
Votes = dict[tuple[int, ...], float]
"""Probability by template, as its pieces."""


def reranked(trained: TrainedLstm, queries: Batches, votes: Sequence[Votes]) -> list[Votes]:
    """Each query's votes with their total dealt out anew; unchanged without `config.rerank`.

    A query is the words that the parser read (`reading.replaced.words`). Call it once for a batch,
    on the final votes, before a winner is picked. Each candidate costs an alignment.
    """
    disputed = [index for index, own in enumerate(votes) if len(own) > 1]
    if not (trained.reranker and disputed):
        return list(votes)
    lists = [options_of(trained, queries[index], votes[index]) for index in disputed]
    again = list(votes)
    for index, scores in zip(disputed, trained.reranker().rescore(lists), strict=True):
        again[index] = dict(zip(votes[index], np.exp(scores).tolist(), strict=True))
    return again


def options_of(trained: TrainedLstm, words: Sequence[str], votes: Votes) -> Options:
    texts = trained.vocabulary.piece_texts
    pairs = [SentencePair(words, " ".join(texts[piece] for piece in own).split()) for own in votes]
    return Options(pairs, np.log(np.maximum([*votes.values()], np.finfo(float).tiny)))


class Beam(NamedTuple):
    place: int
    """The query's, in its batch."""
    reading: Reading
    votes: Votes

    def parse(self, writer: Writer, pieces: tuple[int, ...], probability: float) -> Parse:
        found = Found(np.array([[pieces]], int), np.log([[probability]]), None, np.zeros(1))
        return writer.parses([self.reading], found)[0]


def votes_of(found: Found) -> list[Votes]:
    """For each query, its best parses."""
    return [
        {tuple(filter(None, pieces)): p for pieces, p in zip(best, shares, strict=True) if p}
        for best, shares in zip(found.pieces.tolist(), np.exp(found.scores).tolist(), strict=True)
    ]
