"""Unsure parses, chosen again from the beam with the Operation Sequence Model's features."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oov_jax.osm.reranker import Options
from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.reader import Reading
from oov_jax.parsing.results import Parse
from oov_jax.parsing.writer import Writer
from oov_jax.runs.folder import Trained
from oov_jax.search.steps import Found
from oov_jax.training.reranker import as_pair

N_BEST = 5
NEAR_CERTAIN = 0.95

Batches = Sequence[Sequence[str]]
Votes = dict[tuple[int, ...], float]
"""Probability by template, as its pieces."""


def reranked(trained: Trained, queries: Batches, votes: Sequence[Votes]) -> list[Votes]:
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


def options_of(trained: Trained, words: Sequence[str], votes: Votes) -> Options:
    pairs = [as_pair(words, pieces, trained.vocabulary) for pieces in votes]
    return Options(pairs, np.log(np.maximum([*votes.values()], np.finfo(float).tiny)))


class Beam(NamedTuple):
    place: int
    """The query's, in its batch."""
    reading: Reading
    votes: Votes

    def parse(self, writer: Writer, pieces: tuple[int, ...], probability: float) -> Parse:
        found = Found(np.array([[pieces]], int), np.log([[probability]]), None, np.zeros(1))
        return writer.parses([self.reading], found)[0]


def unsure_beams(
    base: ParserPopulation, parses: Sequence[Sequence[Parse]], arguments_given: bool
) -> list[list[Beam]]:
    """For each member, the beams of those of its parses that are open to doubt."""
    unsure = [
        {i: p.query for i, p in enumerate(own) if p.template and p.confidence < NEAR_CERTAIN}
        for own in parses
    ]
    read = [
        reader.read([*own.values()], arguments_given)
        for reader, own in zip(base.readers, unsure, strict=True)
    ]
    searched = base.searcher.search([arrays for _, arrays in read], N_BEST)
    return [
        list(map(Beam, own, readings, map(_votes, found.pieces.tolist(), found.scores.tolist())))
        for own, (readings, _), found in zip(unsure, read, searched, strict=True)
    ]


def _votes(best: list[list[int]], scores: list[float]) -> Votes:
    shares = zip(best, np.exp(scores).tolist(), strict=True)
    return {tuple(filter(None, pieces)): share for pieces, share in shares if share}


class RerankingPopulation:
    """Our parsers, each with its own reranker. A near-certain parse costs nothing more."""

    def __init__(self, base: ParserPopulation, members: Sequence[Trained]) -> None:
        self._base, self._members = base, members

    def warm_up(self) -> None:
        self._base.warm_up()
        self._base.warm_up(N_BEST)

    def parse_batches(
        self, queries: Batches, *, arguments_given: bool = False
    ) -> list[list[Parse]]:
        parses = self._base.parse_batches(queries, arguments_given=arguments_given)
        unsure = unsure_beams(self._base, parses, arguments_given)
        for own, beams, member, writer in zip(
            parses, unsure, self._members, self._base.writers, strict=True
        ):
            words = [beam.reading.replaced.words for beam in beams]
            again = reranked(member, words, [beam.votes for beam in beams])
            for beam, votes in zip(beams, again, strict=True):
                if len(votes) > 1:
                    best = max(votes, key=votes.__getitem__)
                    own[beam.place] = beam.parse(writer, best, votes[best])
        return parses
