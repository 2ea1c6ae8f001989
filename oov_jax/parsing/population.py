"""Text through one model, or through a population that decodes together."""

import gc
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import jax

from oov_jax import devices
from oov_jax.errors import OovJaxError
from oov_jax.models.decoding import Seq2SeqDecoding, Tables
from oov_jax.models.lookups import Lookups
from oov_jax.models.seq2seq import Seq2Seq
from oov_jax.parsing.reader import Reader
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.parsing.writer import Writer
from oov_jax.runs.folder import Trained
from oov_jax.search.batching import Searcher
from oov_jax.text.limits import MAX_LETTERS, MAX_WORDS
from oov_jax.training.population import shared_config
from oov_jax.vectors.source import open_vectors

MAX_BEAM_SIZE = 256
_SMALLEST_SHARE = 64


class ParserPopulation:
    """Models of one architecture, each parsing its own queries in the same compiled search."""

    def __init__(self, members: Sequence[Trained], beam_size: int = 5) -> None:
        _require_beam_size("beam_size", beam_size)
        config = shared_config([member.config for member in members])
        vectors = open_vectors(config.vectors) if config.vectors else None
        self.readers = [
            Reader(each.lexicon, each.vocabulary, vectors, config.characters, config.second_look)
            for each in members
        ]
        self.writers = [
            Writer(each.lexicon, each.vocabulary, config.min_confidence, config.second_look)
            for each in members
        ]
        lookups = devices.stack([Lookups.of(m.vocabulary, m.checkpoint.vectors) for m in members])
        params = devices.stack([member.checkpoint.params for member in members])
        model = Seq2Seq.fitting(config, lookups)
        self.tables = _tables(model, params, lookups)
        automata = [member.vocabulary.automaton() for member in members]
        self.searcher = Searcher(
            Seq2SeqDecoding.of(config), self.tables, automata, beam_size, model.vector_size
        )
        self._vectors, self._longest = vectors, MAX_LETTERS if config.characters else MAX_WORDS

    def warm_up(self, n_best: int = 1, attention: bool = False) -> None:
        self.searcher.settle(self._longest, n_best, attention)
        if self._vectors:
            self._vectors.warm_up()
        self.readers[0].read(["qqqq"], arguments_given=False)  # makes the tables for new values

    def parse_batches(
        self, queries: Sequence[Sequence[str]], *, arguments_given: bool = False
    ) -> list[list[Parse]]:
        """For each member, the parses of its queries."""
        most, threads = max(map(len, queries)), self.searcher.threads
        rounds = math.ceil(most / self.searcher.batch_size)
        size = max(_SMALLEST_SHARE, math.ceil(most / max(1, rounds * threads)))

        def parse_share(start: int) -> list[list[Parse]]:
            shares = (own[start : start + size] for own in queries)
            read = map(partial(Reader.read, arguments_given=arguments_given), self.readers, shares)
            readings, arrays = zip(*read, strict=True)
            found = self.searcher.search(arrays, threads=1)
            return list(map(Writer.parses, self.writers, readings, found))

        # One thread reads or writes text while the others' searches run.
        with _collector_paused():
            shares = devices.in_threads(parse_share, range(0, most, size), threads)
        return [[parse for share in shares for parse in share[m]] for m in range(len(queries))]

    def candidates(self, query: str, n_best: int) -> list[Candidate]:
        """The first member's."""
        _require_beam_size("n_best", n_best)
        [reading], arrays = self.readers[0].read([query], arguments_given=False)
        [found] = self.searcher.search([arrays], n_best, attention=True)
        return self.writers[0].candidates(reading, self.readers[0].units(reading.replaced), found)


@partial(jax.jit, static_argnums=0)
def _tables(model: Seq2Seq, params: Any, lookups: Lookups) -> Tables:
    def of_member(params: Any, lookups: Lookups) -> Any:
        return model.apply({"params": params}, lookups, method="tables")

    with jax.default_matmul_precision(model.config.precision):
        return jax.vmap(of_member)(params, lookups)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Parses hold no cycles, yet making many sets off passes over every object in the process."""
    if not gc.isenabled():  # by the program, or by another thread, which will resume it
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _require_beam_size(name: str, size: int) -> None:
    if not (isinstance(size, int) and 1 <= size <= MAX_BEAM_SIZE):
        raise OovJaxError(f"{name} is {size!r}: give a whole number from 1 to {MAX_BEAM_SIZE}")
