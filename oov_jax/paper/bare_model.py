"""A run of one of the paper's models in parts, for programs that decode it themselves."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Float, Int

from oov_jax.automaton import Automaton
from oov_jax.data.lookups import lookups_of
from oov_jax.errors import OovJaxError
from oov_jax.models.seq2seq import Seq2Seq
from oov_jax.paper.model import reader_of
from oov_jax.paper.reader import Reading
from oov_jax.paper.writer import Writer
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.search.steps import Found


class EncodedQueries(NamedTuple):
    words: Int[np.ndarray, "queries source"]
    lengths: Int[np.ndarray, " queries"]
    new_words: Float[np.ndarray, "new size"] | None
    """The vectors that the ids below zero stand for, once `Seq2Seq.precompute` has them."""
    readings: list[Reading]


class RunVocabulary:
    """The way from text to word ids, and from piece ids to a logical form, as `Parser` goes it."""

    def __init__(self, trained: TrainedLstm) -> None:
        self.word_ids: dict[str, int] = trained.vocabulary.word_ids
        self.pieces: list[str] = trained.vocabulary.piece_texts
        self._reader = reader_of(trained)
        self._writer = Writer(trained.lexicon, trained.vocabulary, min_confidence=0)

    def encode(self, queries: Sequence[str], *, arguments_given: bool = False) -> EncodedQueries:
        if isinstance(queries, str):
            raise TypeError("encode takes a list of queries")
        readings, (words, lengths, vectors) = self._reader.read(queries, arguments_given)
        if not words.shape[1]:  # the encoder needs a place to read, even if all queries are empty
            words = np.zeros((len(words), 1), np.int32)
        return EncodedQueries(words, lengths, vectors, readings)

    def decode(
        self, queries: EncodedQueries, pieces: Int[Any, "queries length"]
    ) -> list[str | None]:
        """Write each query's logical form, which is `None` for an empty or over-long query."""
        pieces, count = np.asarray(pieces), len(queries.readings)
        if pieces.ndim != 2 or len(pieces) != count:
            raise OovJaxError(f"the pieces have shape {pieces.shape}: give one row for each query")
        found = Found(pieces[:, None], np.zeros((count, 1)), None, np.zeros(count))
        return [parse.logical_form for parse in self._writer.parses(queries.readings, found)]


class BareModel(NamedTuple):
    module: Seq2Seq
    variables: dict[str, Any]
    vocabulary: RunVocabulary
    grammar: Automaton


def load_model(run: str | os.PathLike[str]) -> BareModel:
    """Load the network of one of the paper's models, without lessons, paraphraser or reranker."""
    trained = RunFolder(run).load_lstm()
    module = Seq2Seq(trained.config, lookups_of(trained.vocabulary, trained.checkpoint.vectors))
    variables = {"params": jax.tree.map(jnp.asarray, trained.checkpoint.params)}
    return BareModel(module, variables, RunVocabulary(trained), trained.vocabulary.automaton())
