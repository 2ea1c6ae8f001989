"""Unsure parses, chosen again from the beam with the Operation Sequence Model's features."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oov_jax.osm.links import SentencePair
from oov_jax.osm.reranker import WEIGHTS_FILE, Options, Reranker
from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.reader import Reading
from oov_jax.parsing.results import Parse
from oov_jax.parsing.writer import Writer
from oov_jax.search.steps import Found
from oov_jax.training.run import RunFolder, Trained

FOLDER = "reranker"
N_BEST = 5
NEAR_CERTAIN = 0.99

Batches = Sequence[Sequence[str]]


class Beam(NamedTuple):
    reading: Reading
    pieces: list[np.ndarray]
    options: Options

    def parse(self, writer: Writer, rank: int, log_prob: float) -> Parse:
        found = Found(self.pieces[rank][None, None], np.array([[log_prob]]), None, np.zeros(1))
        return writer.parses([self.reading], found)[0]


def load(run: RunFolder) -> Reranker | None:
    """What `oov-jax osm rerank` stored in the run, if anything."""
    return Reranker.load(run.path / FOLDER) if (run.path / FOLDER / WEIGHTS_FILE).exists() else None


def symbols(template: str) -> list[str]:
    """What the model reads of a template."""
    return template.split()


def unsure_beams(
    base: ParserPopulation, members: Sequence[Trained], queries: Batches, arguments_given: bool
) -> tuple[list[list[Parse]], list[dict[int, Beam]]]:
    """For each member: its parses, and by index, the beams of those that are open to doubt."""
    parses = base.parse_batches(queries, arguments_given=arguments_given)
    unsure = [
        [i for i, parse in enumerate(own) if parse.template and parse.confidence < NEAR_CERTAIN]
        for own in parses
    ]
    read = [
        reader.read([own[index] for index in chosen], arguments_given)
        for reader, own, chosen in zip(base.readers, queries, unsure, strict=True)
    ]
    found = base.searcher.search([arrays for _, arrays in read], N_BEST)
    return parses, [
        {
            index: _beam(reading, pieces, scores, member.vocabulary.piece_texts)
            for index, reading, pieces, scores in zip(chosen, readings, *own[:2], strict=True)
        }
        for member, chosen, (readings, _), own in zip(members, unsure, read, found, strict=True)
    ]


def _beam(reading: Reading, pieces: np.ndarray, scores: np.ndarray, texts: list[str]) -> Beam:
    # Two ways of cutting one template into pieces are one candidate.
    ranks: dict[str, int] = {}
    for rank in np.flatnonzero(np.isfinite(scores)).tolist():
        ranks.setdefault(" ".join(filter(None, (texts[piece] for piece in pieces[rank]))), rank)
    pairs = [SentencePair(reading.replaced.words, symbols(template)) for template in ranks]
    kept = list(ranks.values())
    return Beam(reading, list(pieces[kept]), Options(pairs, scores[kept].astype(float)))


class RerankingPopulation:
    """Our parsers, each with its own reranker."""

    def __init__(
        self, base: ParserPopulation, members: Sequence[Trained], rerankers: Sequence[Reranker]
    ) -> None:
        self._base, self._members, self._rerankers = base, members, rerankers

    def parse_batches(
        self, queries: Batches, *, arguments_given: bool = False
    ) -> list[list[Parse]]:
        parses, beams = unsure_beams(self._base, self._members, queries, arguments_given)
        for own, by_index, reranker, writer in zip(
            parses, beams, self._rerankers, self._base.writers, strict=True
        ):
            rescored = reranker.rescore([beam.options for beam in by_index.values()])
            for (index, beam), scores in zip(by_index.items(), rescored, strict=True):
                own[index] = beam.parse(writer, int(scores.argmax()), scores.max())
        return parses
